//! What a chest can hold. Every number is fixed at the deal.

use super::{doses::*, facts::Facts};
use crate::engine::script::*;
use serde::{Deserialize, Serialize};
use strum_macros::{Display, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Content {
    #[default]
    Key,
    Weapon(WeaponStats),
    Flask(Dose),
    Bomb,
    Enemy(EnemyStats),
}

/// What an enemy drops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Loot {
    #[default]
    Key,
    Flask(Dose),
}

impl From<Loot> for Content {
    fn from(loot: Loot) -> Self {
        match loot {
            Loot::Key => Self::Key,
            Loot::Flask(dose) => Self::Flask(dose),
        }
    }
}

inspectable! {
    /// In the order of the sprite sheets.
    #[derive(PartialOrd, Ord, Hash, Display, VariantArray, Serialize, Deserialize)]
    #[type_uuid(id = "0c7e5a13-b948-4d2f-86a0-f35d1e9b74c8")]
    #[serde(rename_all = "lowercase")]
    #[strum(serialize_all = "lowercase")]
    pub enum Model {
        #[default]
        Dagger,
        Sword,
        Axe,
        Crossbow,
        Hammer,
    }
}

/// One weapon, in a chest, on the floor or in the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WeaponStats {
    pub model: Model,
    pub bonus: u32,
}

/// One enemy's numbers, which play never shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EnemyStats {
    pub health: u32,
    pub attack: u32,
    /// Its row in the sheet.
    pub picture: u32,
    pub loot: Loot,
}

impl Content {
    /// The kind of thing that it becomes.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::Weapon(_) => "weapon",
            Self::Flask(_) => "flask",
            Self::Bomb => "bomb",
            Self::Enemy(_) => "enemy",
        }
    }

    /// As stored digests have it. This must never change.
    pub fn digest(self) -> Vec<u32> {
        match self {
            Self::Key => vec![1],
            Self::Bomb => vec![2],
            Self::Weapon(weapon) => vec![3, weapon.model as u32, weapon.bonus],
            Self::Flask(dose) => vec![4, dose.effect as u32, dose.amount],
            Self::Enemy(stats) => {
                [vec![5, stats.health, stats.attack], Self::from(stats.loot).digest()].concat()
            }
        }
    }

    /// Adds all that there is to know of it to `facts`.
    pub fn reveal(self, facts: Facts, labels: &Labels) -> Facts {
        match self {
            Self::Key | Self::Bomb => facts,
            Self::Weapon(weapon) => facts.with("bonus", weapon.bonus),
            Self::Flask(Dose { effect, amount }) => facts
                .with("look", labels.look(effect))
                .with("effect", effect)
                .with("amount", amount),
            Self::Enemy(EnemyStats { health, attack, loot, .. }) => Self::from(loot)
                .reveal_as_held(facts.with("health", health).with("attack", attack), labels),
        }
    }

    /// The same, for the `facts` of what holds it.
    pub fn reveal_as_held(self, facts: Facts, labels: &Labels) -> Facts {
        facts.with_group("holds", self.reveal(Facts::default().with("kind", self.kind()), labels))
    }
}
