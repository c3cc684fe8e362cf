//! Places on the canvas, in whole pixels from its top left.

use fyrox::{
    core::{algebra::Vector2, math::Rect},
    dpi::PhysicalSize,
};

pub type Point = Vector2<i32>;
pub type Area = Rect<i32>;

/// The smallest canvas, which backdrops and Duel's stages are drawn for.
pub const BASE_CANVAS: Point = point(640, 360);

pub const fn point(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

/// The largest whole multiple of the canvas that fits `window`, in its middle.
pub fn fit_canvas(canvas: Point, window: PhysicalSize<u32>) -> Area {
    let window = point(window.width as i32, window.height as i32);
    let size = canvas * window.component_div(&canvas).min().max(1);
    Area { position: (window - size) / 2, size }
}
