//! Places on the canvas, in whole pixels from its top left.

use fyrox::core::{algebra::Vector2, math::Rect};

pub type Point = Vector2<i32>;
pub type Area = Rect<i32>;

/// The smallest canvas, which backdrops and Duel's stages are drawn for.
pub const BASE_CANVAS: Point = point(640, 360);

pub const fn point(x: i32, y: i32) -> Point {
    Point::new(x, y)
}
