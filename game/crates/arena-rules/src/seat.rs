//! Who plays.

use crate::prelude::*;

/// A team, named for its emblem. A match of two has the first two.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Team {
    Sun,
    Moon,
    Leaf,
    Star,
}

impl Team {
    pub const ALL: [Self; 4] = [Self::Sun, Self::Moon, Self::Leaf, Self::Star];

    /// Its place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// One player's place in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat {
    pub team: Team,
    /// Within the team, from 0.
    pub place: u8,
}
