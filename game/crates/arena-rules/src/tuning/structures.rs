//! `structures.toml`: the bonfire, the smithy and the merchant.

use super::units::*;
use crate::prelude::*;

tables! {
    struct StructuresFile {
        #[allow(dead_code)]
        format: Format,
        shop_reach: Cells<500, 2_000>,
        rarity_price_percent: Exactly<Within<1, 2000>, 4>,
        level_price_percent: Percent,
        bonfire: Bonfire,
        smithy: Smithy,
        merchant: Merchant,
    }

    struct Bonfire {
        ring: Cells<1_000, 8_000>,
        /// At least what the lobby can give.
        most_level: Within<10, 30>,
        cost: Amount,
        cost_per_level: Amount,
        gains: Exactly<Within<1, 100>, 5>,
    }

    struct Smithy {
        rarer_from: Exactly<Delay, 3>,
        upgrade: Amount,
        upgrade_per_level: Amount,
    }

    struct Merchant {
        arrives: Delay,
        stays: Period,
        away: Period,
        far: Cells<0, 64_000>,
        shuts_within: Distance,
        shut_for: Period,
        wares: Within<1, 6>,
        rarity_weights: Exactly<Within<0, 1000>, 4>,
    }
}

/// One level of training at the bonfire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Training {
    /// In experience.
    pub cost: u32,
    /// In the stat's own unit.
    pub gain: u32,
}

impl Tuning {
    /// The level after `level`. None at the highest.
    pub fn training(&self, stat: Stat, level: u8) -> Option<Training> {
        let (bonfire, level) = (&self.structures.bonfire, u32::from(level));
        (level < bonfire.most_level).then(|| Training {
            cost: bonfire.cost + bonfire.cost_per_level * level,
            gain: bonfire.gains[stat as usize],
        })
    }

    /// The coins that the smithy asks for the next level of `gear`. None at the highest.
    pub fn upgrade_price(&self, gear: Gear) -> Option<u32> {
        let (level, most) = match gear {
            Gear::Weapon(weapon) => (weapon.level, self.weapons.most_level),
            Gear::Item(item) => {
                (item.level, if self.has_levels(item.kind) { self.items.most_level } else { 1 })
            }
        };
        let (smithy, level) = (&self.structures.smithy, u32::from(level));
        (level < most).then(|| smithy.upgrade + smithy.upgrade_per_level * level.saturating_sub(1))
    }

    pub(crate) fn price(&self, gear: Gear) -> u32 {
        let (plain, rarity, level) = match gear {
            Gear::Weapon(it) => (self.weapons.basics(it.kind).price, it.rarity, it.level),
            Gear::Item(it) => {
                (self.items.plain(it.kind).unwrap_or_default().price, it.rarity, it.level)
            }
        };
        let rare = percent(plain, self.structures.rarity_price_percent[rarity as usize]);
        at_level(rare, self.structures.level_price_percent, level)
    }
}
