//! The window's size, and where the canvas lies in it.

use crate::engine::geometry::{Area, BASE_CANVAS, Point, fit_canvas, point};
use fyrox::{
    dpi::{PhysicalPosition, PhysicalSize},
    monitor::MonitorHandle,
    window::{Fullscreen, Window},
};
use std::str::FromStr;

const LARGEST_SIDE: u32 = 16_384;
pub const SMALLEST: PhysicalSize<u32> = PhysicalSize::new(640, 360);

/// A window's inner size in pixels, written as `1280x720`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize(pub PhysicalSize<u32>);

impl FromStr for WindowSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str, least| {
            text.trim().parse().ok().filter(|side| (least..=LARGEST_SIDE).contains(side))
        };
        let (width, height) = text.split_once(['x', 'X']).unwrap_or_default();
        match (side(width, SMALLEST.width), side(height, SMALLEST.height)) {
            (Some(width), Some(height)) => Ok(Self(PhysicalSize::new(width, height))),
            _ => Err(format!(
                "give a size from {}x{} to {LARGEST_SIDE}x{LARGEST_SIDE}",
                SMALLEST.width, SMALLEST.height
            )),
        }
    }
}

/// How the player wants the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    pub fullscreen: bool,
    /// Pixels of the window for each of the canvas.
    pub scale: u32,
}

impl Display {
    /// No larger than `monitor`, where the menu that would undo it could be out of sight.
    pub fn size(self, monitor: Option<MonitorHandle>) -> PhysicalSize<u32> {
        let room = monitor.map(|monitor| monitor.size()).filter(|size| size.height > 0);
        let most = room
            .map_or(self.scale, |size| fit_canvas(BASE_CANVAS, size).w() as u32 / SMALLEST.width);
        let scale = self.scale.min(most);
        PhysicalSize::new(SMALLEST.width * scale, SMALLEST.height * scale)
    }

    pub fn mode(self) -> Option<Fullscreen> {
        self.fullscreen.then_some(Fullscreen::Borderless(None))
    }

    pub fn apply(self, window: &Window) {
        window.set_fullscreen(self.mode());
        if !self.fullscreen {
            let size = self.size(window.current_monitor());
            window.set_maximized(false);
            window.set_decorations(has_room_for_frame(size, window.current_monitor()));
            let _ = window.request_inner_size(size);
        }
    }
}

/// A title bar would push the foot of a window as tall as its monitor out of sight.
pub fn has_room_for_frame(window: PhysicalSize<u32>, monitor: Option<MonitorHandle>) -> bool {
    monitor.is_none_or(|monitor| monitor.size().height != window.height)
}

/// The pixel of the canvas that lies under a place in the `window`.
pub fn on_canvas(place: PhysicalPosition<f64>, canvas: Point, window: PhysicalSize<u32>) -> Point {
    let shown = fit_canvas(canvas, window);
    let inside = point(place.x as i32, place.y as i32) - shown.position;
    inside.map(|pixels| pixels.div_euclid(shown.w() / canvas.x))
}

/// Where an `area` of the canvas lies in the `window`.
pub fn in_window(
    area: Area,
    canvas: Point,
    window: PhysicalSize<u32>,
) -> (PhysicalPosition<i32>, PhysicalSize<i32>) {
    let shown = fit_canvas(canvas, window);
    let scale = shown.w() / canvas.x;
    let (position, size) = (shown.position + area.position * scale, area.size * scale);
    (PhysicalPosition::new(position.x, position.y), PhysicalSize::new(size.x, size.y))
}

#[cfg(test)]
mod tests {
    use super::on_canvas;
    use crate::engine::geometry::{Area, BASE_CANVAS, fit_canvas, point};
    use fyrox::dpi::PhysicalSize;

    #[test]
    fn the_canvas_is_scaled_by_the_largest_whole_number_that_fits_and_centred() {
        assert_eq!(fit_canvas(BASE_CANVAS, (1280, 720).into()), Area::new(0, 0, 1280, 720));
        assert_eq!(fit_canvas(BASE_CANVAS, (1920, 1079).into()), Area::new(320, 179, 1280, 720));
        assert_eq!(fit_canvas(BASE_CANVAS, (600, 300).into()), Area::new(-20, -30, 640, 360));
    }

    #[test]
    fn a_click_lands_on_the_same_pixel_of_the_canvas_at_any_size_of_window() {
        for ((width, height), place) in [
            ((640, 360), (100.0, 50.0)),
            ((1280, 720), (201.0, 101.0)),
            ((1400, 1000), (260.0, 240.0)),
            ((1920, 1200), (302.0, 212.0)),
        ] {
            assert_eq!(
                on_canvas(place.into(), BASE_CANVAS, PhysicalSize::new(width, height)),
                point(100, 50)
            );
        }
        assert_eq!(
            on_canvas((59.0, 139.0).into(), BASE_CANVAS, PhysicalSize::new(1400, 1000)),
            point(-1, -1)
        );
    }
}
