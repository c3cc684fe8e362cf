//! The only clock of the rules.

use crate::prelude::*;
use std::ops::{Add, Sub};

/// A time or a duration, in sixtieths of a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const PER_SECOND: u32 = 60;

    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds * Self::PER_SECOND)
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
