//! All that a player, or a bot, can ask for.

use crate::prelude::*;

/// What one seat does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// None to stand.
    pub stride: Option<Stride>,
    /// Where attacks go and a cone of sight points.
    pub aim: Angle,
    /// Held, it attacks as often as the wielded weapon can.
    pub attack: bool,
    /// Carried out once, or refused with an event that says why.
    pub order: Option<Order>,
}

/// A way and a pace to walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stride {
    pub direction: Angle,
    /// In 255ths of the player's speed.
    pub pace: u8,
}

impl Stride {
    pub(crate) const fn full(direction: Angle) -> Self {
        Self { direction, pace: u8::MAX }
    }
}

/// Orders act on what is [`Near`](crate::Near). What a full slot held is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Wields the slot's weapon, or uses its active.
    Use(Slot),
    /// Picks up the gear on the ground.
    Take(Slot),
    /// Puts the slot's gear on the ground.
    Drop(Slot),
    Swap(Slot, Slot),
    Open,
    /// Buys at the smithy or the merchant. It names the ware, as the stock may change meanwhile.
    Buy(Gear, Slot),
    /// Has the smithy raise the level of the slot's weapon.
    Upgrade(Slot),
    /// Spends experience at the bonfire.
    Train(Stat),
}

/// Why an order changed nothing.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    /// The player is dead, or has returned as a creature.
    Unable,
    /// What the order needs is not within reach.
    TooFar,
    /// The slot holds nothing that the order fits.
    NothingThere,
    /// The first slot must hold a weapon.
    NeedsWeapon,
    /// The active is not ready.
    CoolingDown,
    TooFewCoins,
    TooLittleExperience,
    /// The stat or the weapon is at its highest level.
    AtItsBest,
    /// The shop does not have it.
    SoldOut,
    /// A player was hurt near the merchant.
    Shut,
}
