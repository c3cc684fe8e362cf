//! Sixty ticks a second, by the wall clock.

use std::{
    thread,
    time::{Duration, Instant},
};
use ticks::Ticks;

/// A shorter stall is made up for. After a longer one, the time is lost.
const LONGEST_STALL: Duration = Duration::from_millis(250);

pub struct Pace {
    due: Instant,
}

impl Default for Pace {
    fn default() -> Self {
        Self { due: Instant::now() }
    }
}

impl Pace {
    /// Until the next tick.
    pub fn wait(&mut self) {
        self.due += Ticks::PERIOD;
        let now = Instant::now();
        if now.saturating_duration_since(self.due) > LONGEST_STALL {
            self.due = now;
        }
        thread::sleep(self.due.saturating_duration_since(now));
    }
}
