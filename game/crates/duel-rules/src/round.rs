//! The account of a round: enough to show it again without the rules or the roster.

use crate::{Ailment, Attribute, Clash, Seat, Slot, State};
use serde::{Deserialize, Serialize};

/// What happened in one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub choices: [Slot; 2],
    pub first: Seat,
    /// Whether a coin decided that.
    pub tossed: bool,
    /// What poison and burning did, before the acts.
    #[serde(default)]
    pub harms: Vec<Harm>,
    /// Two in order, or one if it brought the rival down.
    pub acts: Vec<Act>,
    /// The state in which the next round is chosen.
    pub after: State,
}

/// Health that a fighter lost to an ailment. With an `amount` of 0, a stance has put out its burning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harm {
    pub seat: Seat,
    pub ailment: Ailment,
    pub amount: u32,
    pub after: State,
}

/// One fighter's use of an ability.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    pub seat: Seat,
    pub slot: Slot,
    #[serde(default)]
    pub clash: Clash,
    /// One for each of the ability's effects, if they happened.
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
    /// The rival has an ailment for so many rounds.
    Afflicted { ailment: Ailment, rounds: u8 },
}
