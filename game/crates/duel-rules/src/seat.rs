//! The two places in a duel.

use serde::{Deserialize, Serialize};

/// Whose fighter is meant. The rules treat both seats alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    One,
    Two,
}

impl Seat {
    /// Both seats, in the order of every pair in this crate.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// Its place in a pair: 0 or 1.
    pub fn index(self) -> usize {
        self as usize
    }

    /// As players count: 1 or 2.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub fn rival(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}
