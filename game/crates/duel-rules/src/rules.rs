//! The numbers that hold for every duel. `rules.toml` explains each one.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub last_round: u32,
    pub energy_per_round: u32,
    pub spread_percent: u32,

    pub least_percent: u32,
    pub most_percent: u32,
    pub most_shield: u32,
    pub most_magic: u32,

    pub warrior_shield: u32,
    pub mage_magic: u32,
    pub drain_percent: u32,
    pub archer_critical: u32,
    pub critical_percent: u32,
    pub percent_per_lead: u32,
    pub most_lead: u32,
    pub speed_fade: u32,
}
