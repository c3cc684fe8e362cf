//! What the rules report. Sound, sprites and the status bar react to it and never feed back.

use super::grid::{Cell, Origin};
use crate::{
    engine::Ticks,
    escape::{
        deck::content::Kind,
        scripts::{
            flask::{Effect, Look},
            weapon::WeaponStats,
        },
    },
};
use fyrox::script::ScriptMessagePayload;
use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumIter};

/// Why a run was lost.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Bomb,
    Enemy,
    Poison,
    Time,
}

/// How a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Cleared,
    Lost(Cause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Stepped {
        from: Cell,
    },
    /// The hero turned, and the cell was not free.
    Blocked,
    Attacked {
        weapon: Option<WeaponStats>,
    },
    ChestOpened {
        at: Cell,
        held: Kind,
    },
    EnemyHit {
        at: Cell,
    },
    EnemyStruck {
        at: Cell,
    },
    EnemyDied {
        at: Cell,
    },
    /// By a strike, or by the toll of a win on hard.
    HeroWounded {
        at: Cell,
        damage: u32,
    },
    KeyTaken {
        at: Cell,
    },
    WeaponTaken {
        at: Cell,
        weapon: WeaponStats,
    },
    /// `amount` is by how much health, or the sum of attack changes, really moved.
    FlaskDrunk {
        at: Cell,
        effect: Effect,
        look: Look,
        amount: u32,
    },
    PotionLeft {
        at: Cell,
    },
    BombExploded {
        at: Cell,
    },
    DoorRefused {
        at: Cell,
        missing: u32,
    },
    Ended(Outcome),
}

/// Sent to every script after a tick that will be seen, so that all pose their sprites for it,
/// whatever order the engine updates them in.
#[derive(Debug, ScriptMessagePayload)]
pub struct Animate {
    /// Since the level began. It runs on after the level's end.
    pub now: Ticks,
    pub origin: Origin,
    /// Nothing may flash.
    pub calm: bool,
    pub events: Vec<Event>,
}
