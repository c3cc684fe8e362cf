//! The mouse. While it aims it stays in the window, where a click cannot land on another program.

use crate::engine::platform::IS_BROWSER;
use fyrox::{
    dpi::PhysicalPosition,
    window::{CursorGrabMode, Window},
};

#[derive(Default)]
pub struct Pointer {
    /// In the window, once it has been there.
    pub place: Option<PhysicalPosition<f64>>,
    is_aiming: bool,
    /// The system holds its own still, and tells only how far the mouse moves.
    pub is_locked: bool,
}

impl Pointer {
    pub fn follow_aiming(&mut self, is_aiming: bool, window: &Window) {
        if std::mem::replace(&mut self.is_aiming, is_aiming) == is_aiming {
            return;
        }
        window.set_cursor_visible(!is_aiming);
        // A browser that locks the pointer keeps Esc for itself.
        if IS_BROWSER {
            return;
        }
        let grab = |mode| window.set_cursor_grab(mode).is_ok();
        if is_aiming {
            // macOS cannot confine it.
            self.is_locked = cfg!(target_os = "macos") && grab(CursorGrabMode::Locked);
            _ = self.is_locked || grab(CursorGrabMode::Confined);
        } else {
            grab(CursorGrabMode::None);
            if let Some(place) = self.place.filter(|_| std::mem::take(&mut self.is_locked)) {
                _ = window.set_cursor_position(place);
            }
        }
    }

    /// Where one that is locked has come to. macOS gives `delta` in points.
    pub fn moved_by(&self, delta: (f64, f64), window: &Window) -> Option<PhysicalPosition<f64>> {
        let place = self.place.filter(|_| self.is_locked)?;
        let (size, density) = (window.inner_size().cast::<f64>(), window.scale_factor());
        Some(PhysicalPosition::new(
            (place.x + delta.0 * density).clamp(0.0, size.width),
            (place.y + delta.1 * density).clamp(0.0, size.height),
        ))
    }
}
