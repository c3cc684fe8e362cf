//! What a level's chests hold, as the Inspector shows it.

use crate::engine::{runtime::plugin::Registration, script::*};
use std::ops::RangeInclusive;
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, Display, EnumIter, EnumString, VariantNames};

inventory::submit!(Registration::PropertyEditors(|editors| {
    editors.register_inheritable_enum::<Pin, _>();
    editors.register_inheritable_inspectable::<Deck>();
    editors.register_inheritable_inspectable::<Span>();
}));

/// A chest's content before its numbers are rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
pub enum Card {
    Key,
    EnemyWithKey,
    Enemy,
    Potion,
    Poison,
    Tonic,
    Weakness,
    Weapon,
    Bomb,
}

/// How many chests hold each thing. Their sum is the number of chests.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "327acbf9-e427-4181-b841-1b57c2a3ab40")]
#[visit(optional)]
pub struct Deck {
    /// Chests with a key.
    #[reflect(max_value = 2000.0)]
    pub keys: u32,
    /// Chests with an enemy that drops a key.
    #[reflect(max_value = 2000.0)]
    pub enemies_with_key: u32,
    /// Chests with an enemy that drops a potion or a tonic.
    #[reflect(max_value = 2000.0)]
    pub other_enemies: u32,
    /// Chests with a flask that heals.
    #[reflect(max_value = 2000.0)]
    pub potions: u32,
    /// Chests with a flask that hurts.
    #[reflect(max_value = 2000.0)]
    pub poisons: u32,
    /// Chests with a flask that raises the attack.
    #[reflect(max_value = 2000.0)]
    pub tonics: u32,
    /// Chests with a flask that lowers the attack.
    #[reflect(max_value = 2000.0)]
    pub weaknesses: u32,
    /// Chests with a weapon. No two are the same.
    #[reflect(max_value = 5.0)]
    pub weapons: u32,
    /// Chests with a lit bomb.
    #[reflect(max_value = 2000.0)]
    pub bombs: u32,
}

impl Deck {
    pub fn count(&self, card: Card) -> u32 {
        match card {
            Card::Key => self.keys,
            Card::EnemyWithKey => self.enemies_with_key,
            Card::Enemy => self.other_enemies,
            Card::Potion => self.potions,
            Card::Poison => self.poisons,
            Card::Tonic => self.tonics,
            Card::Weakness => self.weaknesses,
            Card::Weapon => self.weapons,
            Card::Bomb => self.bombs,
        }
    }

    pub fn size(&self) -> u64 {
        Card::iter().map(|card| u64::from(self.count(card))).sum()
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

/// What a placed chest must hold.
// Scenes save the variant's position: add new ones at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "f2783751-f614-41e2-bf75-63d65ed466f6")]
pub enum Pin {
    #[default]
    Anything,
    Key,
    EnemyWithKey,
    Enemy,
    Potion,
    Poison,
    Tonic,
    Weakness,
    Weapon,
    Bomb,
}

impl Pin {
    /// The card of the same name.
    pub fn card(self) -> Option<Card> {
        self.as_ref().parse().ok()
    }
}
