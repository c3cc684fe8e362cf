//! When the window ticks and draws. A picture follows a tick that changed it. On a fast display, an
//! app that can show the way from one tick to the next gets a picture in every frame.

use super::{App, Window, frame_times::Drawn, timer::Timer};
use crate::engine::{platform::IS_BROWSER, prelude::*, render::stock_renderer};
use fyrox::event_loop::{ActiveEventLoop, ControlFlow};
use std::time::Duration;
use web_time::Instant;

/// A slower display shows each tick once, and so needs nothing between them.
const FAST_MILLIHERTZ: u32 = 65_000;

const RESTING_AFTER: Ticks = Ticks::from_seconds(1);
/// What comes unasked, such as a notice, is then shown at most so many ticks late.
const RESTING_STRIDE: u32 = 6;

/// When an app that glides is drawn.
pub enum Pace {
    AfterTicks,
    /// At the display's rate.
    By(Timer),
    /// A browser answers a request at the display's next frame, and tells no rate.
    WhenAsked,
}

impl<A: App + 'static> Window<A> {
    fn pace_of_the_display(&self) -> Pace {
        if IS_BROWSER {
            return Pace::WhenAsked;
        }
        match self.system_window().current_monitor().and_then(|it| it.refresh_rate_millihertz()) {
            // A little early, since some systems round the rate down. Vsync takes up the rest.
            Some(rate @ FAST_MILLIHERTZ..) => {
                Pace::By(Timer::new(Duration::from_secs(990) / rate, Instant::now()))
            }
            _ => Pace::AfterTicks,
        }
    }

    fn is_gliding(&self) -> bool {
        self.app_glides && matches!(self.pace, Some(Pace::By(_) | Pace::WhenAsked))
    }

    /// Says whether any were.
    fn play_due_ticks(&mut self, event_loop: &ActiveEventLoop) -> Result<bool> {
        let due = self.ticks.take_due(Instant::now());
        if due == 0 {
            return Ok(false);
        }
        // Asking costs a trip to the display's server, and a minimised window has no focus.
        self.controls.is_hidden = self.is_covered
            || !self.controls.has_focus && self.system_window().is_minimized() == Some(true);
        for _ in (0..due).take_while(|_| !event_loop.exiting()) {
            self.tick(event_loop)?;
        }
        self.app_glides = !self.controls.is_hidden && self.app.borrow().glides();
        if self.app_glides && self.pace.is_none() {
            self.pace = Some(self.pace_of_the_display());
        }
        Ok(true)
    }

    /// After a tick. A picture that has long stood still is looked at less often.
    fn look_for_changes(&mut self) -> Result<bool> {
        self.still.count_up();
        let is_resting = self.still.min(self.controls.quiet) > RESTING_AFTER;
        let has_changed =
            (!is_resting || self.still.0.is_multiple_of(RESTING_STRIDE)) && self.compose()?;
        self.still = if has_changed { Ticks::ZERO } else { self.still };
        Ok(has_changed)
    }

    pub(super) fn keep_time(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let (has_ticked, mut next) = (self.play_due_ticks(event_loop)?, self.ticks.next);
        let is_due = match self.pace.as_mut().filter(|_| self.app_glides) {
            Some(Pace::By(frames)) => {
                let is_due = frames.take_due(Instant::now()) > 0;
                next = next.min(frames.next);
                is_due
            }
            Some(Pace::WhenAsked) => true,
            _ if self.controls.is_hidden => {
                self.follow_aiming(false);
                false
            }
            _ => has_ticked && self.look_for_changes()?,
        };
        if is_due {
            self.system_window().request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(next));
        Ok(())
    }

    pub(super) fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        if self.is_gliding() {
            self.play_due_ticks(event_loop)?;
            if self.is_gliding() {
                self.app.borrow_mut().glide(&mut self.runtime, self.ticks.share(Instant::now()));
            }
            self.compose()?;
        }
        self.draw()
    }

    /// Every frame is shown, changed or not.
    pub(super) fn measure_frame(
        &mut self,
        event_loop: &ActiveEventLoop,
        drawn: Drawn,
    ) -> Result<()> {
        event_loop.set_control_flow(ControlFlow::Poll);
        let start = Instant::now();
        if drawn == Drawn::BareCopy && self.composer.is_ready {
            self.present(&[self.composer.canvas.hashes.area])?;
        } else if drawn == Drawn::ByTheStockRenderer && !IS_BROWSER {
            self.tick(event_loop)?;
            let scene = self.app.borrow().picture(&self.runtime, &self.controls).scene;
            stock_renderer::draw(&mut self.runtime, scene)?;
        } else {
            self.tick(event_loop)?;
            self.compose()?;
            self.draw()?;
        }
        if let Some(log) = self.frame_log.as_mut().filter(|_| !self.app.borrow().is_loading()) {
            log.record(start.elapsed())?;
            if log.is_full() {
                event_loop.exit();
            }
        }
        Ok(())
    }
}
