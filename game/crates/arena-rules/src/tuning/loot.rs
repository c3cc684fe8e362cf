//! `loot.toml`: drops and chests.

use super::units::*;
use crate::prelude::*;

tables! {
    struct LootFile {
        #[allow(dead_code)]
        format: Format,
        seldom_percent: Within<1, 100>,
        often_percent: Within<100, 1000>,
        drops: Drops,
        quality: Quality,
        gathering: Gathering,
        chests: Chests,
    }

    struct Drops {
        least_luck_percent: Within<1, 100>,
        most_luck_percent: Within<100, 1000>,
        level_percent: Percent,
        weapon_chance: Percent,
        item_chance: Percent,
        treasure_lasts: Seconds<1_000, 600_000>,
        gear_lasts: Seconds<1_000, 600_000>,
    }

    struct Quality {
        early_weights: Exactly<Within<0, 1000>, 4>,
        late_weights: Exactly<Within<0, 1000>, 4>,
        late_level: Within<2, 50>,
        next_level_chance: Percent,
    }

    struct Gathering {
        drift_from: Cells<500, 8_000>,
        drift_speed: Speed,
        share_within: Distance,
        share_percent: Percent,
    }

    struct Chests {
        every: Seconds<1_000, 3_600_000>,
        most: Within<1, 64>,
        both_chance: Percent,
        coins: Amount,
    }
}

impl LootFile {
    /// A rate or a chance, as often as the lobby wants it.
    pub fn at_frequency(&self, normal: u32, frequency: Frequency) -> u32 {
        match frequency {
            Frequency::Never => 0,
            Frequency::Seldom => percent(normal, self.seldom_percent),
            Frequency::Normal => normal,
            Frequency::Often => percent(normal, self.often_percent),
        }
    }
}
