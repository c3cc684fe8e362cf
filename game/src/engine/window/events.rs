//! Hands the window's events to the controls.

use super::{App, Window};
use crate::engine::{
    input::{CLICKS, Input},
    platform::IS_BROWSER,
    prelude::*,
};
use fyrox::{
    dpi::PhysicalPosition,
    event::{Ime, MouseScrollDelta, WindowEvent},
    event_loop::ActiveEventLoop,
};

/// A touchpad scrolls this far for one step of a wheel.
const PIXELS_A_WHEEL_STEP: f32 = 40.0;

impl<A: App + 'static> Window<A> {
    pub(super) fn handle(
        &mut self,
        event_loop: &ActiveEventLoop,
        event: WindowEvent,
    ) -> Result<()> {
        self.still = Ticks::ZERO;
        // It may be on another display now.
        if matches!(
            event,
            WindowEvent::Moved(_)
                | WindowEvent::Focused(_)
                | WindowEvent::Resized(_)
                | WindowEvent::ScaleFactorChanged { .. }
        ) {
            self.pace = None;
        }
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Resized(size) => self.resize(size),
            WindowEvent::Occluded(is_covered) => {
                self.is_covered = is_covered;
                // A hidden page gets few ticks, and may be closed unwarned. This one pauses and saves.
                if IS_BROWSER && is_covered {
                    self.controls.is_hidden = true;
                    self.tick(event_loop)?;
                }
                self.system_window().request_redraw();
            }
            WindowEvent::RedrawRequested if self.frame_log.is_none() => self.redraw(event_loop)?,
            WindowEvent::DroppedFile(path) => self.controls.dropped.push(path),
            WindowEvent::Focused(focused) => self.controls.set_focused(focused),
            // A synthetic press is of a key that went down while another window had the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.controls.handle(&(&event).into())
            }
            WindowEvent::ModifiersChanged(held) => self.controls.modifiers = held.state(),
            WindowEvent::Ime(Ime::Commit(text)) => self.controls.type_text(&text),
            WindowEvent::Ime(Ime::Preedit(text, _)) => self.controls.composing = text,
            WindowEvent::Ime(Ime::Disabled) => self.controls.composing.clear(),
            WindowEvent::CursorMoved { position, .. } if !self.pointer.is_locked => {
                self.move_pointer(position)
            }
            WindowEvent::Touch(touch) => {
                self.controls.touch(touch.id, touch.phase, self.on_canvas(touch.location))
            }
            WindowEvent::MouseInput { state, button, .. } if CLICKS.contains(&button) => {
                match self.pointer_on_canvas().filter(|_| state.is_pressed()) {
                    Some(place) => self.controls.click(button, place),
                    None => self.controls.release(Input::Mouse(button)),
                }
            }
            WindowEvent::MouseWheel { delta, .. } => self.controls.turn_wheel(match delta {
                MouseScrollDelta::LineDelta(_, steps) => steps,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_WHEEL_STEP,
            }),
            _ => {}
        }
        Ok(())
    }

    fn on_canvas(&self, place: PhysicalPosition<f64>) -> Point {
        self.fit().on_canvas(point(place.x as i32, place.y as i32))
    }

    /// Worked out afresh each time, since the window may have changed under a mouse at rest.
    fn pointer_on_canvas(&self) -> Option<Point> {
        Some(self.on_canvas(self.pointer.place?))
    }

    pub(super) fn move_pointer(&mut self, place: PhysicalPosition<f64>) {
        // A window that opens under the mouse is told of a move that nobody made.
        if self.pointer.place.replace(place).is_some_and(|old| old != place) {
            self.controls.point_at(self.on_canvas(place));
        }
    }
}
