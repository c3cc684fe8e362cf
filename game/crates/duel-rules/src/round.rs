//! The account of a round: enough to show it again without the rules or the roster.

use crate::{Attribute, Seat, Slot, State};
use serde::{Deserialize, Serialize};

/// What happened in one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub choices: [Slot; 2],
    pub first: Seat,
    /// Whether a coin decided that.
    pub tossed: bool,
    /// Two in order, or one if it brought the rival down.
    pub acts: Vec<Act>,
    /// The state in which the next round is chosen.
    pub after: State,
}

/// One fighter's use of an ability.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    pub seat: Seat,
    pub slot: Slot,
    /// One for each of the ability's effects.
    pub events: Vec<Event>,
    /// The state just afterwards. Its `round`, conditions and `first` are still this round's.
    pub after: State,
}

/// What an effect did. An amount is the real change, so it is 0 for a number already at its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Event {
    /// The rival was hit: it lost `amount` of its health, and `blocked` of its shield besides.
    Damaged { amount: u32, blocked: u32, critical: bool },
    /// The actor regained health.
    Healed { amount: u32 },
    /// The actor regained energy.
    Energized { amount: u32 },
    /// An attribute of the actor rose.
    Raised { attribute: Attribute, amount: u32 },
    /// An attribute of the rival fell.
    Lowered { attribute: Attribute, amount: u32 },
}
