//! Limits of rate, counted in ticks.

use arena_rules::Ticks;

/// Allows a burst, and then one for each `period`.
pub(crate) struct RateLimit {
    period: u32,
    most: u32,
    /// In ticks.
    saved: u32,
}

impl RateLimit {
    pub const fn new(burst: u32, period: Ticks) -> Self {
        Self { period: period.0, most: burst * period.0, saved: burst * period.0 }
    }

    pub fn tick(&mut self) {
        self.saved = self.most.min(self.saved + 1);
    }

    /// Whether one more is allowed now.
    pub fn spend(&mut self) -> bool {
        self.saved.checked_sub(self.period).map(|left| self.saved = left).is_some()
    }
}
