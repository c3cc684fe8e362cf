//! Places on the canvas, in whole pixels from its top left.

use fyrox::{
    core::{algebra::Vector2, math::Rect},
    dpi::PhysicalSize,
};

pub type Point = Vector2<i32>;
pub type Area = Rect<i32>;

/// The smallest canvas, which backdrops and Duel's stages are drawn for.
pub const BASE_CANVAS: Point = point(640, 360);

/// The largest, which every screen is laid out for too.
pub const LARGEST_CANVAS: Point = point(860, 480);

pub const fn point(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

/// The pixels that two areas share, if any.
pub fn overlap(one: Area, other: Area) -> Option<Area> {
    let (x, y) = (one.position.x.max(other.position.x), one.position.y.max(other.position.y));
    let right = (one.position.x + one.size.x).min(other.position.x + other.size.x);
    let bottom = (one.position.y + one.size.y).min(other.position.y + other.size.y);
    (x < right && y < bottom).then(|| Area::new(x, y, right - x, bottom - y))
}

/// A whole scale is preferred while it is this share of the one that would fit exactly.
const NEAR_ENOUGH: f32 = 0.9;

/// How a canvas fills a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub canvas: Point,
    /// Where it lies in the window. Less than a pixel of the canvas may be cut off at each edge.
    pub shown: Area,
}

impl Fit {
    /// The canvas takes the window's shape, as far as it can.
    pub fn of(window: PhysicalSize<u32>, only_whole_scales: bool) -> Self {
        let window = point(window.width as i32, window.height as i32).sup(&point(1, 1));
        let exact = window.cast::<f32>().component_div(&BASE_CANVAS.cast()).min();
        let fills = (LARGEST_CANVAS * exact as i32 - window).min() >= 0;
        let is_near = fills && exact.floor() / exact >= NEAR_ENOUGH;
        let is_whole = exact >= 1.0 && (only_whole_scales || is_near);
        let scale = if is_whole { exact.floor() } else { exact };
        // Even sides keep its middle between two pixels, where cameras put it.
        let canvas = window.map(|side| (side as f32 / scale / 2.0 - 0.001).ceil() as i32 * 2);
        let canvas = canvas.sup(&BASE_CANVAS).inf(&LARGEST_CANVAS);
        let size = canvas.map(|side| ((side as f32 * scale).round() as i32).max(1));
        Self { canvas, shown: Area { position: (window - size) / 2, size } }
    }

    /// The pixel of the canvas that lies under one of the window.
    pub fn on_canvas(self, place: Point) -> Point {
        let inside = (place - self.shown.position).component_mul(&self.canvas);
        inside.zip_map(&self.shown.size, i32::div_euclid)
    }

    /// Where an `area` of the canvas lies in the window.
    pub fn in_window(self, area: Area) -> Area {
        let scaled = |it: Point| it.component_mul(&self.shown.size).component_div(&self.canvas);
        Area { position: self.shown.position + scaled(area.position), size: scaled(area.size) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(width: u32, height: u32) -> Fit {
        Fit::of((width, height).into(), false)
    }

    #[test]
    fn the_canvas_takes_the_shape_of_common_screens_at_a_whole_scale() {
        for (window, canvas, scale) in [
            ((1280, 720), (640, 360), 2),
            ((1366, 768), (684, 384), 2),
            ((1920, 1200), (640, 400), 3),
            ((2560, 1080), (854, 360), 3),
            ((3440, 1440), (860, 360), 4),
        ] {
            let (fit, canvas) = (fit(window.0, window.1), point(canvas.0, canvas.1));
            assert_eq!((fit.canvas, fit.shown.size), (canvas, canvas * scale));
        }
    }

    #[test]
    fn a_fraction_serves_where_a_whole_scale_would_waste_much_unless_that_is_turned_off() {
        assert_eq!(fit(1600, 900), Fit { canvas: BASE_CANVAS, shown: Area::new(0, 0, 1600, 900) });
        let whole = Fit::of((1200, 700).into(), true);
        assert_eq!(whole, Fit { canvas: LARGEST_CANVAS, shown: Area::new(170, 110, 860, 480) });
    }

    #[test]
    fn every_window_from_16_to_10_to_21_to_9_is_filled_and_loses_under_a_pixel_at_an_edge() {
        for (height, hundredths) in (200..2400).step_by(7).zip((160..=214).cycle()) {
            for width in [height * hundredths / 100, height * 64 / 27] {
                let Fit { canvas, shown } = fit(width, height);
                let (cut, scale) = (-shown.position, shown.h() / canvas.y + 1);
                assert!(cut.min() >= 0 && cut.max() <= scale, "{width}x{height}: {shown:?}");
                assert!(shown.w() >= width as i32 && shown.h() >= height as i32);
            }
        }
    }

    #[test]
    fn a_click_lands_on_the_pixel_that_is_drawn_there_at_any_size_of_window() {
        for (width, height) in [(640, 360), (1366, 768), (1600, 900), (2532, 1170), (900, 2000)] {
            let (fit, pixel) = (fit(width, height), Area::new(100, 50, 1, 1));
            let drawn = fit.in_window(pixel);
            assert_eq!(
                fit.on_canvas(drawn.position.add_scalar(i32::from(width > 640))),
                pixel.position
            );
            assert_eq!(fit.on_canvas(fit.shown.position.add_scalar(-1)), point(-1, -1));
        }
    }
}
