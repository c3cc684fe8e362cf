use serde::Serialize;
use std::time::Duration;

/// A length of game time. Rules count these and never look at a wall clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const ZERO: Self = Self(0);
    pub const PER_SECOND: u32 = 60;
    /// How long one tick lasts in the window.
    pub const PERIOD: Duration = Duration::from_nanos(1_000_000_000 / Self::PER_SECOND as u64);

    pub const fn from_seconds(seconds: u32) -> Self {
        Self(seconds.saturating_mul(Self::PER_SECOND))
    }

    /// Rounded up, so that a clock shows 0 only when it has run out.
    pub fn seconds(self) -> u32 {
        self.0.div_ceil(Self::PER_SECOND)
    }

    /// As `m:ss`.
    pub fn on_a_clock(self) -> String {
        format!("{}:{:02}", self.seconds() / 60, self.seconds() % 60)
    }

    pub fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    pub fn count_down(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }

    /// Which of `frames` shows at this time, when each lasts `each` ticks and they loop.
    pub fn frame(self, each: u32, frames: u32) -> u32 {
        self.0 / each.max(1) % frames.max(1)
    }
}
