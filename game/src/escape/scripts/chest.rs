//! All chests look alike. Opened, a chest vanishes and its one content appears in its cell.

use crate::{
    engine::runtime::script::*,
    escape::deck::{cards::Card, content::Content},
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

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
    pub fn card(self) -> Option<Card> {
        Some(match self {
            Self::Anything => return None,
            Self::Key => Card::Key,
            Self::EnemyWithKey => Card::EnemyWithKey,
            Self::Enemy => Card::Enemy,
            Self::Potion => Card::Potion,
            Self::Poison => Card::Poison,
            Self::Tonic => Card::Tonic,
            Self::Weakness => Card::Weakness,
            Self::Weapon => Card::Weapon,
            Self::Bomb => Card::Bomb,
        })
    }
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "82ff0eca-3ca1-49c7-ab20-e4390b0762a1")]
#[visit(optional)]
pub struct Chest {
    /// What this chest holds for every seed. It is taken from the level's deck.
    pub pin: InheritableVariable<Pin>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub content: Content,
}

impl ScriptTrait for Chest {}
