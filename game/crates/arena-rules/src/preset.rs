//! Whole sets of terms, each for a kind of evening.

use crate::prelude::*;

/// Each has the texts `preset-NAME` and `preset-NAME-about`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    IntoStaticStr,
    strum_macros::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Preset {
    /// About ten minutes.
    #[default]
    Standard,
    /// About five: a small map, a head start, and an early Stag.
    Quick,
    /// Strong from the start, in sight of each other, and no mercy after a minute.
    Brawl,
    /// A large map in cones of sight, and a late Stag.
    Expedition,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Standard, Self::Quick, Self::Brawl, Self::Expedition];

    /// In the place of all of `settings` but who plays, and on which map's seed.
    pub fn applied_to(self, settings: &Settings) -> Settings {
        let usual =
            Settings { teams: settings.teams.clone(), ..Settings::new(0, 0, &settings.map_seed) };
        let seconds = Ticks::from_seconds;
        match self {
            Self::Standard => usual,
            Self::Quick => Settings {
                size: Size::Small,
                starting_stats: [[6; 5]; 4],
                starting_coins: 400,
                smithies: 2,
                items: Frequency::Often,
                weapons: Frequency::Often,
                grace: seconds(120),
                merchant_arrives: Some(seconds(60)),
                stag_wakes: Some(seconds(120)),
                ..usual
            },
            Self::Brawl => Settings {
                size: Size::Small,
                starting_stats: [[8; 5]; 4],
                starting_coins: 1000,
                smithies: 2,
                bonfire: false,
                chests: Frequency::Often,
                grace: seconds(60),
                merchant_arrives: Some(seconds(0)),
                stag_wakes: Some(seconds(300)),
                return_as_creatures: false,
                ..usual
            },
            Self::Expedition => Settings {
                size: Size::Large,
                sight: Sight::Cone,
                grace: seconds(300),
                bonfire_opens: seconds(120),
                stag_wakes: Some(seconds(900)),
                ..usual
            },
        }
    }

    /// The one that `settings` are, if any.
    pub fn of(settings: &Settings) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.applied_to(settings) == *settings)
    }
}
