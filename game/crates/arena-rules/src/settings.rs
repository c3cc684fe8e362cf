//! What the lobby chooses.

use crate::prelude::*;
use user_text::SEED;

/// The terms of one match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Two to four teams of one to four seats, each seat given by the weapon that it starts with.
    pub teams: Vec<Vec<WeaponKind>>,
    /// The levels of training that everyone starts with, from 0 to 10, in the order of the stats.
    pub starting_stats: [u8; 5],
    pub starting_coins: u32,
    /// How often a kill drops an item.
    pub items: Frequency,
    /// How often a kill drops a weapon.
    pub weapons: Frequency,
    /// How often a chest appears.
    pub chests: Frequency,
    pub bonfire: bool,
    pub smithy: bool,
    pub merchant: bool,
    /// Makes the map, and nothing else.
    pub map_seed: String,
    pub size: Size,
    pub layout: Layout,
    /// The shape of every player's sight.
    pub sight: Sight,
    /// No team can be put out before this.
    pub grace: Ticks,
    pub return_as_creatures: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Frequency {
    Never,
    Seldom,
    Normal,
    Often,
}

impl Frequency {
    /// From the least.
    pub const ALL: [Self; 4] = [Self::Never, Self::Seldom, Self::Normal, Self::Often];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Sight {
    /// All around.
    Circle,
    /// Towards the aim, and a small circle.
    Cone,
}

/// Why a match cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSettings {
    #[error("a match needs 2 to 4 teams, not {0}")]
    Teams(usize),
    #[error("team {team:?} needs 1 to 4 seats, not {seats}")]
    Seats { team: Team, seats: usize },
    #[error("a starting stat must be from 0 to {MOST_STARTING_LEVEL}, not {0}")]
    StartingStat(u8),
    #[error("the starting coins must be at most {MOST_STARTING_COINS}, not {0}")]
    StartingCoins(u32),
    #[error("the grace time must be at most an hour")]
    Grace,
    #[error("the map's seed must have at most {} characters", SEED.most)]
    MapSeed,
    #[error("the map is broken: {0}")]
    Map(String),
}

const MOST_STARTING_LEVEL: u8 = 10;
const MOST_STARTING_COINS: u32 = 1_000_000;
const LONGEST_GRACE: Ticks = Ticks::from_seconds(3600);

impl Settings {
    /// Whether a match can start on these terms.
    pub fn check(&self) -> Result<(), BadSettings> {
        if !(2..=Team::ALL.len()).contains(&self.teams.len()) {
            return Err(BadSettings::Teams(self.teams.len()));
        }
        for (team, seats) in Team::ALL.into_iter().zip(self.teams.iter().map(Vec::len)) {
            if !(1..=4).contains(&seats) {
                return Err(BadSettings::Seats { team, seats });
            }
        }
        if let Some(&level) = self.starting_stats.iter().find(|&&it| it > MOST_STARTING_LEVEL) {
            Err(BadSettings::StartingStat(level))
        } else if self.starting_coins > MOST_STARTING_COINS {
            Err(BadSettings::StartingCoins(self.starting_coins))
        } else if self.grace > LONGEST_GRACE {
            Err(BadSettings::Grace)
        } else if SEED.check(&self.map_seed).is_err() {
            Err(BadSettings::MapSeed)
        } else {
            Ok(())
        }
    }

    /// The usual terms, for `teams` teams of `team_size`. Every team gets the same weapons.
    pub fn new(teams: usize, team_size: usize, map_seed: &str) -> Self {
        use WeaponKind::*;
        let weapons = [Sword, Bow, Spear, Staff].into_iter().cycle().take(team_size).collect();
        Self {
            teams: vec![weapons; teams],
            starting_stats: [0; 5],
            starting_coins: 0,
            items: Frequency::Normal,
            weapons: Frequency::Normal,
            chests: Frequency::Normal,
            bonfire: true,
            smithy: true,
            merchant: true,
            map_seed: map_seed.to_owned(),
            size: Size::Medium,
            layout: Layout::Wilds,
            sight: Sight::Circle,
            grace: Ticks::from_seconds(120),
            return_as_creatures: true,
        }
    }
}
