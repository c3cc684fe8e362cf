//! The four keys that pause, resume, halve and restore the music, for as long as Duel is played.

use crate::{engine::audio::MusicControl, ui::prelude::*};

pub const KEYS: [(Button, MusicControl); 4] = [
    (Button::MusicResume, MusicControl::Resume),
    (Button::MusicPause, MusicControl::Pause),
    (Button::MusicHalf, MusicControl::Half),
    (Button::MusicFull, MusicControl::Full),
];

pub fn follow(cx: &mut Context) {
    let is_pressed =
        |button| cx.gesture.input.is_some_and(|input| cx.controls.bindings.has(button, input));
    if let Some((button, control)) = KEYS.into_iter().find(|&(button, _)| is_pressed(button)) {
        cx.toasts.remark(format!("button-{button}"));
        cx.cues.push(Cue::Control(control));
    }
}
