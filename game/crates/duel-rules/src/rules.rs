//! The numbers that hold for every duel. `rules.toml` explains each one.

use tuning_file::{Format, Within, tables};

tables! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    struct Rules {
        format: Format,
        /// It also bounds the length of a playout, and so the time that a search takes.
        last_round: Within<1, 200>,
        energy_per_round: Within<0, 999>,
        spread_percent: Within<0, 100>,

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
