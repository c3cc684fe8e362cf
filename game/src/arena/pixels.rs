//! From the rules' units to the screen's.

use super::prelude::*;

/// A distance of the rules, on screen.
pub fn pixels(distance: i32) -> i32 {
    distance.div_euclid(CELL / PIXELS_PER_UNIT)
}

/// A place of the rules, in pixels from the map's top left.
pub fn pixel_of(place: rules::Point) -> Point {
    point(pixels(place.x), pixels(place.y))
}

/// So many pixels in a direction.
pub fn towards(direction: Angle, length: i32) -> Point {
    pixel_of(direction.offset(length * CELL / PIXELS_PER_UNIT))
}

/// Which of `ways` even directions, clockwise from the right, is nearest.
pub fn nearest_way(direction: Angle, ways: u32) -> u32 {
    ((u32::from(direction.0) * ways + (1 << 15)) >> 16) % ways
}
