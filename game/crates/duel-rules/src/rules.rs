//! The numbers that hold for every duel. `rules.toml` explains each one.

use crate::Clash;
use tuning_file::{Within, tables};

tables! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    struct Rules {
        format: Within<1, 2>,
        /// It also bounds the size of a replay, and of a message.
        last_round: Within<1, 200>,
        energy_per_round: Within<0, 999>,
        spread_percent: Within<0, 100>,
        /// These two came with format 2.
        open_percent: Option<Within<0, 200>>,
        pierce_percent: Option<Within<0, 200>>,

        least_percent: Within<1, 100>,
        most_percent: Within<100, 300>,
        most_shield: Within<0, 999>,
        most_magic: Within<0, 999>,

        warrior_shield: Within<0, 999>,
        mage_magic: Within<0, 999>,
        drain_percent: Within<0, 100>,
        archer_critical: Within<0, 100>,
        critical_percent: Within<100, 400>,
        percent_per_lead: Within<0, 5>,
        most_lead: Within<0, 200>,
        speed_fade: Within<0, 200>,
    }
}

impl Rules {
    pub const NEWEST_FORMAT: i64 = 2;

    /// How many percent more a blow deals for how it met the rival's choice.
    pub fn bonus_for(&self, clash: Clash) -> u32 {
        match clash {
            Clash::Punished => self.open_percent.unwrap_or(50),
            Clash::Pierced => self.pierce_percent.unwrap_or(50),
            _ => 0,
        }
    }
}
