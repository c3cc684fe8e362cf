//! What is found in a chest of the Descent. These names are a stored format.

use super::Species;
use crate::{
    engine::script::*,
    escape::deck::{content::WeaponStats, facts::Facts},
};
use serde::{Deserialize, Serialize};
use strum_macros::{Display, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Find {
    #[default]
    Nothing,
    Key,
    Weapon(WeaponStats),
    Flask(FlaskKind),
    Bomb,
    Enemy(Foe),
}

inspectable! {
    /// What a designer can put in a coffer.
    #[derive(Serialize, Deserialize)]
    #[type_uuid(id = "a09e6c35-7b4d-41f8-92e3-d5c80f1b6a47")]
    #[serde(rename_all = "snake_case")]
    pub enum Holding {
        #[default]
        Nothing,
        Key,
        Bomb,
        Enemy,
        EnemyWithKey,
    }
}

/// A flask that is carried, in the order of their sheet.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum FlaskKind {
    #[default]
    Potion,
    Tonic,
    Poison,
    Oil,
}

/// One enemy, asleep or awake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foe {
    pub species: Species,
    pub health: u32,
    /// Also its danger.
    pub attack: u32,
    pub spoil: Option<Spoil>,
}

/// What an enemy drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spoil {
    Key,
    Flask(FlaskKind),
}

/// What one closed chest adds to the runes around it, or all of a rune's together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Danger {
    pub attack: u32,
    pub enemies: u32,
    pub bombs: u32,
    pub is_blotted: bool,
}

impl Danger {
    pub const BOMB: Self = Self { attack: 0, enemies: 0, bombs: 1, is_blotted: false };

    pub fn of_an_enemy(attack: u32) -> Self {
        Self { attack, enemies: 1, ..Self::default() }
    }

    pub fn is_blank(self) -> bool {
        self == Self::default()
    }
}

impl std::iter::Sum for Danger {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, one| Self {
            attack: sum.attack.saturating_add(one.attack),
            enemies: sum.enemies + one.enemies,
            bombs: sum.bombs + one.bombs,
            is_blotted: sum.is_blotted || one.is_blotted,
        })
    }
}

impl From<Option<Spoil>> for Find {
    fn from(spoil: Option<Spoil>) -> Self {
        match spoil {
            None => Self::Nothing,
            Some(Spoil::Key) => Self::Key,
            Some(Spoil::Flask(flask)) => Self::Flask(flask),
        }
    }
}

impl Find {
    pub fn danger(self) -> Danger {
        match self {
            Self::Bomb => Danger::BOMB,
            Self::Enemy(foe) => {
                Danger { is_blotted: foe.species.blots(), ..Danger::of_an_enemy(foe.attack) }
            }
            _ => Danger::default(),
        }
    }

    pub fn species(self) -> Option<Species> {
        if let Self::Enemy(foe) = self { Some(foe.species) } else { None }
    }

    pub fn is_harmless(self) -> bool {
        !matches!(self, Self::Bomb | Self::Enemy(_))
    }

    /// What a blow or a blast would smash.
    pub fn is_loot(self) -> bool {
        matches!(self, Self::Weapon(_) | Self::Flask(_))
    }

    pub fn has_a_key(self) -> bool {
        matches!(self, Self::Key | Self::Enemy(Foe { spoil: Some(Spoil::Key), .. }))
    }

    /// As `drive` prints it, unless it is nothing.
    pub fn facts(self) -> Option<Facts> {
        let of = |kind| Facts::default().with("kind", kind).with("danger", self.danger().attack);
        Some(match self {
            Self::Nothing => return None,
            Self::Key => of("key"),
            Self::Weapon(weapon) => {
                of("weapon").with("model", weapon.model).with("bonus", weapon.bonus)
            }
            Self::Flask(flask) => of("flask").with("effect", flask),
            Self::Bomb => of("bomb"),
            Self::Enemy(Foe { species, health, attack, spoil }) => of("enemy")
                .with("species", species)
                .with("health", health)
                .with("attack", attack)
                .with("holds", Self::from(spoil).facts()),
        })
    }

    /// As stored digests have it. This must never change.
    pub fn digest(self) -> Vec<u32> {
        match self {
            Self::Nothing => vec![0],
            Self::Key => vec![1],
            Self::Weapon(weapon) => vec![2, weapon.model as u32, weapon.bonus],
            Self::Flask(flask) => vec![3, flask as u32],
            Self::Bomb => vec![4],
            Self::Enemy(Foe { species, health, attack, spoil }) => {
                [vec![5, species as u32, health, attack], Self::from(spoil).digest()].concat()
            }
        }
    }
}
