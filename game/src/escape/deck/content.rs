//! What a chest can hold. Every number is fixed at the deal.

use crate::escape::scripts::{enemy::EnemyStats, flask::Dose, weapon::WeaponStats};
use serde::{Deserialize, Serialize};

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

/// What stands in a cell, and so which script its node has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Chest,
    Door,
    Key,
    Weapon,
    Flask,
    Bomb,
    Enemy,
}

impl Kind {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Chest | Self::Door | Self::Bomb | Self::Enemy)
    }
}

impl Content {
    pub fn kind(self) -> Kind {
        match self {
            Self::Key => Kind::Key,
            Self::Weapon(_) => Kind::Weapon,
            Self::Flask(_) => Kind::Flask,
            Self::Bomb => Kind::Bomb,
            Self::Enemy(_) => Kind::Enemy,
        }
    }
}
