//! Sixty ticks a second, by the wall clock.

use arena_rules::Ticks;
use std::{
    thread,
    time::{Duration, Instant},
};

/// Rounded up, so that sixty of them make a whole second.
pub const TICK: Duration =
    Duration::from_nanos(1_000_000_000_u64.div_ceil(Ticks::PER_SECOND as u64));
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
        self.due += TICK;
        let now = Instant::now();
        if now.saturating_duration_since(self.due) > LONGEST_STALL {
            self.due = now;
        }
        thread::sleep(self.due.saturating_duration_since(now));
    }
}
