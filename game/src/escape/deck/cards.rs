//! What a level's chests hold, as the Inspector shows it.

use crate::engine::{runtime::plugin::Registration, script::*};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use strum::IntoEnumIterator;
use strum_macros::{Display, EnumIter};

inventory::submit!(Registration::PropertyEditors(|editors| {
    editors.register_inheritable_inspectable::<Deck>();
    editors.register_inheritable_inspectable::<Span>();
}));

macro_rules! cards {
    ($(#[doc = $about:literal] $card:ident, $count:ident: at most $most:literal;)*) => {
        /// A chest's content before its numbers are rolled.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
        pub enum Card { $($card,)* }

        inspectable! {
            /// What a placed chest must hold.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
            #[type_uuid(id = "f2783751-f614-41e2-bf75-63d65ed466f6")]
            pub enum Pin { #[default] Anything, $($card,)* }
        }

        /// How many chests hold each thing. Their sum is the number of chests.
        #[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[type_uuid(id = "327acbf9-e427-4181-b841-1b57c2a3ab40")]
        #[visit(optional)]
        pub struct Deck { $(#[doc = $about] #[reflect(max_value = $most)] pub $count: u32,)* }

        impl Deck {
            pub fn count(&self, card: Card) -> u32 {
                match card { $(Card::$card => self.$count,)* }
            }
        }
    };
}

// Each with its field of the deck. Scenes and seeds rely on this order, so a new one goes last.
cards! {
    /// Chests with a key.
    Key, keys: at most 2000.0;
    /// Chests with an enemy that drops a key.
    EnemyWithKey, enemies_with_key: at most 2000.0;
    /// Chests with an enemy that drops a potion or a tonic.
    Enemy, other_enemies: at most 2000.0;
    /// Chests with a flask that heals.
    Potion, potions: at most 2000.0;
    /// Chests with a flask that hurts.
    Poison, poisons: at most 2000.0;
    /// Chests with a flask that raises the attack.
    Tonic, tonics: at most 2000.0;
    /// Chests with a flask that lowers the attack.
    Weakness, weaknesses: at most 2000.0;
    /// Chests with a weapon. No two are the same.
    Weapon, weapons: at most 5.0;
    /// Chests with a lit bomb.
    Bomb, bombs: at most 2000.0;
}

impl Deck {
    pub fn size(&self) -> u64 {
        Card::iter().map(|card| u64::from(self.count(card))).sum()
    }
}

impl Pin {
    pub fn card(self) -> Option<Card> {
        Card::iter().nth((self as usize).checked_sub(1)?)
    }
}

/// The numbers from one to another, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "916e5636-f63e-4c00-804c-78fd76ef60cd")]
#[visit(optional)]
pub struct Span {
    /// The least that can be rolled.
    #[reflect(max_value = 1000.0)]
    pub min: u32,
    /// The most that can be rolled.
    #[reflect(max_value = 1000.0)]
    pub max: u32,
}

impl Span {
    pub const fn new(min: u32, max: u32) -> Self {
        Self { min, max }
    }

    pub fn range(self) -> RangeInclusive<u32> {
        self.min..=self.max
    }
}
