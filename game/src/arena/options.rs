//! What a match is played with: the command line's choices, and the lobby's.

use super::Skill;
use arena_rules::{Seat, Settings, Team, WeaponKind};
use dice::Seed;

/// How matches of Arena are set up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ArenaOptions {
    /// For the map and all the dice. Without one, each match gets random codes.
    pub seed: Option<Seed>,
    /// From 2 to 4.
    pub teams: u8,
    /// From 1 to 4.
    pub team_size: u8,
    /// The bots' skill in each team. The last one given serves the teams after it too.
    pub skills: Vec<Skill>,
}

impl Default for ArenaOptions {
    fn default() -> Self {
        Self { seed: None, teams: 2, team_size: 3, skills: Vec::new() }
    }
}

/// All that the lobby chooses.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub settings: Settings,
    /// Of each team's bots.
    pub skills: [Skill; 4],
    /// The player takes this team's first seat.
    pub team: Team,
    pub weapon: WeaponKind,
    /// Without one, each match has a new map.
    pub map_seed: Option<Seed>,
}

impl Terms {
    pub fn new(options: &ArenaOptions) -> Self {
        let skill = |team: Team| options.skills.get(team.index()).or(options.skills.last());
        Self {
            settings: Settings::new(options.teams.into(), options.team_size.into(), ""),
            skills: Team::ALL.map(|team| skill(team).copied().unwrap_or(Skill::Regular)),
            team: Team::Sun,
            weapon: WeaponKind::Sword,
            map_seed: options.seed.clone(),
        }
    }

    pub fn seat(&self) -> Seat {
        Seat { team: self.team, place: 0 }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        let teams = Team::ALL.into_iter().zip(&self.settings.teams);
        teams
            .flat_map(|(team, seats)| (0..seats.len() as u8).map(move |place| Seat { team, place }))
    }

    /// For the next match.
    pub fn deal_settings(&self) -> Settings {
        let mut settings = self.settings.clone();
        settings.map_seed = self.map_seed.clone().unwrap_or_else(Seed::random).to_string();
        let own = settings.teams.get_mut(self.team.index()).and_then(|seats| seats.first_mut());
        own.into_iter().for_each(|weapon| *weapon = self.weapon);
        settings
    }
}
