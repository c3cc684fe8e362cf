//! What the lobby chooses.

use crate::prelude::*;
use user_text::SEED;

/// The terms of one match. The lobby stores them by these names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Two to four teams of one to four seats, each seat given by the weapon that it starts with.
    pub teams: Vec<Vec<WeaponKind>>,
    /// For each team, the levels of training that it starts with, from 0 to 10, in the order of the stats.
    pub starting_stats: [[u8; 5]; 4],
    pub starting_coins: u32,
    /// How often a kill drops an item.
    pub items: Frequency,
    /// How often a kill drops a weapon.
    pub weapons: Frequency,
    /// How often a chest appears.
    pub chests: Frequency,
    pub bonfire: bool,
    /// For each team, up to 2. The first is out in the wild, and the second at its start.
    pub smithies: u8,
    pub merchant: bool,
    /// Until then there is none.
    pub bonfire_opens: Ticks,
    /// Until then there are none.
    pub smithies_open: Ticks,
    /// None leaves it to the tuning.
    pub merchant_arrives: Option<Ticks>,
    /// None leaves it to the tuning.
    pub stag_wakes: Option<Ticks>,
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
    #[error("the Stag and the structures must come within an hour")]
    Timing,
    #[error("a team can have 2 smithies at most")]
    Smithies,
    #[error("the map's seed must have at most {} characters", SEED.most)]
    MapSeed,
    #[error("the map is broken: {0}")]
    Map(String),
}

const MOST_STARTING_LEVEL: u8 = 10;
const MOST_STARTING_COINS: u32 = 1_000_000;
const LATEST: Ticks = Ticks::from_seconds(3600);

impl Settings {
    /// In one team.
    pub const MOST_SEATS: u8 = 4;

    /// Whether a match can start on these terms.
    pub fn check(&self) -> Result<(), BadSettings> {
        if !(2..=Team::ALL.len()).contains(&self.teams.len()) {
            return Err(BadSettings::Teams(self.teams.len()));
        }
        for (team, seats) in Team::ALL.into_iter().zip(self.teams.iter().map(Vec::len)) {
            if !(1..=Self::MOST_SEATS.into()).contains(&seats) {
                return Err(BadSettings::Seats { team, seats });
            }
        }
        if let Some(&level) =
            self.starting_stats.iter().flatten().find(|&&it| it > MOST_STARTING_LEVEL)
        {
            Err(BadSettings::StartingStat(level))
        } else if self.starting_coins > MOST_STARTING_COINS {
            Err(BadSettings::StartingCoins(self.starting_coins))
        } else if self.grace > LATEST {
            Err(BadSettings::Grace)
        } else if [
            Some(self.bonfire_opens),
            Some(self.smithies_open),
            self.merchant_arrives,
            self.stag_wakes,
        ]
        .into_iter()
        .any(|it| it > Some(LATEST))
        {
            Err(BadSettings::Timing)
        } else if self.smithies > 2 {
            Err(BadSettings::Smithies)
        } else if SEED.check(&self.map_seed).is_err() {
            Err(BadSettings::MapSeed)
        } else {
            Ok(())
        }
    }

    /// The teams of the match, in order.
    pub fn playing_teams(&self) -> impl Iterator<Item = Team> + use<> {
        Team::ALL.into_iter().take(self.teams.len())
    }

    /// When the Stag does.
    pub fn stag_wakes(&self, tuning: &Tuning) -> Ticks {
        self.stag_wakes.unwrap_or(tuning.bosses.stag_wakes)
    }

    /// When the merchant first does, if there is one.
    pub fn merchant_arrives(&self, tuning: &Tuning) -> Ticks {
        self.merchant_arrives.unwrap_or(tuning.structures.merchant.arrives)
    }

    /// Where the smithies of `map` stand.
    pub fn smithies_on(&self, map: &Map) -> impl Iterator<Item = Cell> {
        // A start is cleared for three cells around.
        let at_home = map.starts.iter().map(|&Cell { x, y }| Cell { x, y: y - 2 });
        map.smithies
            .iter()
            .copied()
            .filter(|_| self.smithies >= 1)
            .chain(at_home.filter(|_| self.smithies >= 2))
    }

    /// The usual terms, for `teams` teams of `team_size`. Every team gets the same weapons.
    pub fn new(teams: usize, team_size: usize, map_seed: &str) -> Self {
        use WeaponKind::*;
        let weapons = [Sword, Bow, Spear, Staff].into_iter().cycle().take(team_size).collect();
        Self {
            teams: vec![weapons; teams],
            starting_stats: [[0; 5]; 4],
            starting_coins: 0,
            items: Frequency::Normal,
            weapons: Frequency::Normal,
            chests: Frequency::Normal,
            bonfire: true,
            smithies: 1,
            merchant: true,
            bonfire_opens: Ticks(0),
            smithies_open: Ticks(0),
            merchant_arrives: None,
            stag_wakes: None,
            map_seed: map_seed.to_owned(),
            size: Size::Medium,
            layout: Layout::Wilds,
            sight: Sight::Circle,
            grace: Ticks::from_seconds(120),
            return_as_creatures: true,
        }
    }
}
