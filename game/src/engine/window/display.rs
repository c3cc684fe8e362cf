//! The window's size.

#![cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page is sized by its browser"))]

use fyrox::{
    dpi::{PhysicalSize, Size},
    monitor::MonitorHandle,
    window::Fullscreen,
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
    /// The window is the smallest canvas times this.
    pub scale: u32,
    pub only_whole_scales: bool,
}

/// What a desktop measures windows in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Pixels,
    /// On macOS and Wayland. A dense screen has several pixels to each.
    Points,
}

impl Display {
    /// No larger than `monitor`, where the menu that would undo it could be out of sight.
    pub fn size(self, monitor: Option<MonitorHandle>, unit: Unit) -> Size {
        self.size_within(monitor.map(|it| (it.size(), it.scale_factor())), unit)
    }

    fn size_within(self, monitor: Option<(PhysicalSize<u32>, f64)>, unit: Unit) -> Size {
        let room = monitor.filter(|(size, _)| size.height > 0).map(|(size, density)| {
            size.to_logical::<u32>(if unit == Unit::Points { density } else { 1.0 })
        });
        let most = room.map(|it| (it.width / SMALLEST.width).min(it.height / SMALLEST.height));
        let scale = self.scale.min(most.unwrap_or(u32::MAX)).max(1);
        let size = PhysicalSize::new(SMALLEST.width * scale, SMALLEST.height * scale);
        match unit {
            Unit::Pixels => size.into(),
            Unit::Points => size.to_logical::<f64>(1.0).into(),
        }
    }

    pub fn mode(self) -> Option<Fullscreen> {
        self.fullscreen.then_some(Fullscreen::Borderless(None))
    }
}

/// A title bar would push the foot of a window as tall as its monitor out of sight.
pub fn has_room_for_frame(window: Size, monitor: Option<MonitorHandle>) -> bool {
    monitor.is_none_or(|it| it.size().height != window.to_physical::<u32>(it.scale_factor()).height)
}

#[cfg(test)]
mod tests {
    use super::{Display, Unit};
    use fyrox::dpi::{LogicalSize, PhysicalSize};

    #[test]
    fn a_window_is_sized_in_points_where_the_desktop_scales_and_never_outgrows_its_monitor() {
        let dense = Some((PhysicalSize::new(2880, 1800), 2.0));
        let size = |scale, unit| {
            Display { fullscreen: false, scale, only_whole_scales: false }.size_within(dense, unit)
        };
        assert_eq!(size(2, Unit::Points), LogicalSize::new(1280, 720).into());
        assert_eq!(size(6, Unit::Points), LogicalSize::new(1280, 720).into());
        assert_eq!(size(6, Unit::Pixels), PhysicalSize::new(2560, 1440).into());
    }
}
