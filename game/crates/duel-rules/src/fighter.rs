//! Fighters as the roster describes them, before any duel.

use crate::{Ability, Obstacle, Side, Slot, Words};
use serde::{Deserialize, Serialize};
use strum_macros::Display;

/// Someone who can be picked for a duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    /// The name of its folder.
    pub id: String,
    /// What players read, the same in every language.
    pub name: String,
    /// A few words under the name.
    pub title: Words,
    /// Gives it a passive.
    pub class: Class,
    /// Its health at the start, which is also the most.
    pub health: u32,
    /// Its energy at the start, which is also the most.
    pub energy: u32,
    /// Its strength at the start.
    pub strength: u32,
    /// Its speed at the start.
    pub speed: u32,
    /// One for each [`Slot`].
    pub abilities: [Ability; 4],
}

impl Fighter {
    pub fn ability(&self, slot: Slot) -> &Ability {
        &self.abilities[slot.index()]
    }

    /// What keeps it from choosing `slot` while it is as `side` says. The first ability cuts its rest
    /// short when no other can be used, so there is always a choice.
    pub fn obstacle(&self, side: &Side, slot: Slot) -> Option<Obstacle> {
        let of = |slot: Slot| match side.charging {
            Some(charged) => (slot != charged).then_some(Obstacle::Charging),
            None if side.sealed[slot.index()] > 0 => Some(Obstacle::Sealed),
            None if side.resting[slot.index()] > 0 => Some(Obstacle::Resting),
            None => (self.ability(slot).cost > side.energy).then_some(Obstacle::TooCostly),
        };
        of(slot).filter(|_| slot != Slot::First || Slot::ALL.into_iter().any(|it| of(it).is_none()))
    }
}

/// A family of fighters who share a passive. A roster is sorted in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "lowercase")]
pub enum Class {
    /// Starts with a shield.
    Warrior,
    /// Starts with stored magic.
    Mage,
    /// Starts with a chance of critical shots.
    Archer,
    /// Hits harder for its lead in speed, which fades.
    Assassin,
}
