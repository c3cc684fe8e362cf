//! Stages, and the conditions that come and go on them.

use crate::Words;
use serde::{Deserialize, Serialize};

/// A place to fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// The name of its folder.
    pub id: String,
    pub name: Words,
    pub condition: Condition,
    /// How strong the condition is. Each [`Condition`] gives the unit.
    pub amount: u32,
    /// The rounds without the condition, at the start and each time that it has gone.
    pub pause: u32,
    /// The rounds that the condition stays.
    pub lasts: u32,
}

impl Stage {
    /// The condition in the round that follows `played` others.
    pub(crate) fn condition_after(&self, played: u32) -> Option<Condition> {
        (played % (self.pause + self.lasts) >= self.pause).then_some(self.condition)
    }
}

/// A change to the rules for both sides, by the [`Stage::amount`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Condition {
    /// The slower fighter deals that many percent more damage.
    Wind,
    /// Both regain that much more energy at the end of the round.
    Calm,
    /// Both deal that many percent more damage.
    Heat,
}
