//! What a player can carry, and the stats that it changes.

use crate::prelude::*;

/// What can be trained at the bonfire.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Stat {
    /// The most health, in points.
    Health,
    /// In percent of the weapon's.
    Damage,
    /// In percent of the usual.
    MoveSpeed,
    /// In percent of the weapon's.
    AttackSpeed,
    /// The chance of a critical hit, in percent.
    Critical,
}

impl Stat {
    /// In the order of every list of five stats.
    pub const ALL: [Self; 5] =
        [Self::Health, Self::Damage, Self::MoveSpeed, Self::AttackSpeed, Self::Critical];
}

/// A rarer thing is stronger.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Rarity {
    Common,
    Rare,
    Epic,
    Legendary,
}

impl Rarity {
    /// From the weakest.
    pub const ALL: [Self; 4] = [Self::Common, Self::Rare, Self::Epic, Self::Legendary];
}

/// A way to attack.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum WeaponKind {
    /// Quick, in a wide arc.
    Sword,
    /// A long, narrow thrust through all in its way.
    Spear,
    /// Slow and heavy. It throws back all around where it lands.
    Hammer,
    /// One fast arrow that flies far.
    Bow,
    /// A fan of pellets that fly a short way.
    Blunderbuss,
    /// A slow orb that bursts.
    Staff,
}

impl WeaponKind {
    pub const ALL: [Self; 6] =
        [Self::Sword, Self::Spear, Self::Hammer, Self::Bow, Self::Blunderbuss, Self::Staff];

    pub const fn is_ranged(self) -> bool {
        matches!(self, Self::Bow | Self::Blunderbuss | Self::Staff)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Weapon {
    pub kind: WeaponKind,
    pub rarity: Rarity,
    /// From 1. The smithy raises it.
    pub level: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Item {
    pub kind: ItemKind,
    pub rarity: Rarity,
    /// From 1, where the kinds without levels stay.
    pub level: u8,
}

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Gear {
    Weapon(Weapon),
    Item(Item),
}

impl Gear {
    /// A level higher.
    pub const fn raised(self) -> Self {
        match self {
            Self::Weapon(it) => Self::Weapon(Weapon { level: it.level + 1, ..it }),
            Self::Item(it) => Self::Item(Item { level: it.level + 1, ..it }),
        }
    }

    pub const fn weapon(self) -> Option<Weapon> {
        match self {
            Self::Weapon(weapon) => Some(weapon),
            Self::Item(_) => None,
        }
    }

    pub const fn item(self) -> Option<Item> {
        match self {
            Self::Item(item) => Some(item),
            Self::Weapon(_) => None,
        }
    }
}

/// The first always holds a weapon. The others hold a weapon, an item or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Slot {
    First,
    Second,
    Third,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];
}
