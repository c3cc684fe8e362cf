//! The only clock of the rules.

use serde::{Deserialize, Serialize};

/// A time or a duration, in sixtieths of a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    /// How many make a second.
    pub const PER_SECOND: u32 = 60;

    /// So many whole seconds.
    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds * Self::PER_SECOND)
    }
}
