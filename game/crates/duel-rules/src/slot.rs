//! The four places for a fighter's abilities.

use serde::{Deserialize, Serialize};

/// One of a fighter's four abilities, which is all that a player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    /// It costs nothing and cannot be sealed, so a fighter always has a choice.
    First,
    Second,
    Third,

    Fourth,
}

impl Slot {
    /// Every slot, in the order of a fighter's abilities.
    pub const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];

    /// The slot that players call `number`, if that is 1 to 4.
    pub fn from_number(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    /// Its place among a fighter's abilities: 0 to 3.
    pub fn index(self) -> usize {
        self as usize
    }

    /// As players count: 1 to 4.
    pub fn number(self) -> usize {
        self.index() + 1
    }
}
