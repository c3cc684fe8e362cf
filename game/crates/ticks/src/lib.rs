//! The only clock of every mode's rules.

use serde::{Deserialize, Serialize};
use std::{
    iter::Sum,
    ops::{Add, Sub},
    time::Duration,
};

/// A length of game time. Rules count these and never look at a wall clock.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const ZERO: Self = Self(0);
    pub const PER_SECOND: u32 = 60;
    /// How long one tick lasts. It is rounded up, so that sixty make a whole second.
    pub const PERIOD: Duration =
        Duration::from_nanos(1_000_000_000_u64.div_ceil(Self::PER_SECOND as u64));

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

    /// As `m:ss.cc`. Hundredths tell any two ticks apart.
    pub fn on_a_stopwatch(self) -> String {
        let (seconds, rest) = (self.0 / Self::PER_SECOND, self.0 % Self::PER_SECOND);
        format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, rest * 100 / Self::PER_SECOND)
    }

    /// How much longer than `other`, as `+1.50` or `-1.50`.
    pub fn against(self, other: Self) -> String {
        let gap = Self(self.0.abs_diff(other.0)).on_a_stopwatch();
        let short = gap.strip_prefix("0:0").or(gap.strip_prefix("0:")).unwrap_or(&gap);
        format!("{}{short}", if self < other { '-' } else { '+' })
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

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// It stops at zero, so `deadline - now` is the time that is left.
impl Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Ticks {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_shown_to_the_hundredth_and_gaps_without_leading_zeros() {
        assert_eq!(
            [Ticks(1).on_a_stopwatch(), Ticks(3719).on_a_stopwatch()],
            ["0:00.01", "1:01.98"]
        );
        let gaps =
            [Ticks(30), Ticks(60), Ticks(660), Ticks(3660)].map(|own| own.against(Ticks(60)));
        assert_eq!(gaps, ["-0.50", "+0.00", "+10.00", "+1:00.00"]);
    }
}
