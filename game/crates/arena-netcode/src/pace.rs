//! Sixty ticks a second, by the wall clock.

use arena_rules::Ticks;
use std::{
    thread,
    time::{Duration, Instant},
};

/// A shorter stall is made up for. After a longer one, the time is lost.
const LONGEST_STALL: Duration = Duration::from_millis(250);

pub(crate) struct Pace {
    due: Instant,
}

impl Pace {
    pub fn new() -> Self {
        Self { due: Instant::now() }
    }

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
