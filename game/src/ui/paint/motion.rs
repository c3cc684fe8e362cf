//! How effects move in every mode, by their age in ticks.

use crate::engine::prelude::*;
/// How far the camera is thrown by a shake of `strength` pixels.
pub fn shake(age: u32, strength: u32) -> Point {
    const WAYS: [Point; 4] = [point(1, -1), point(-1, 0), point(0, 1), point(-1, -1)];
    WAYS[age as usize / 2 % WAYS.len()] * strength as i32
}

/// How many pixels floating words have risen. They come to rest, so that they can be read.
pub fn rise(age: u32) -> i32 {
    age.min(24) as i32 / 2
}

/// Which of `frames` shows when each lasts `each` ticks, or none once all have been shown.
pub fn frame_once(age: u32, each: u32, frames: u32) -> Option<u32> {
    Some(age / each).filter(|&frame| frame < frames)
}
