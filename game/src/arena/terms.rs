//! What a match is played under, as one person's lobby has it.

use super::{options::ArenaOptions, prelude::*};
use arena_bots::Skill;

/// All that the lobby chooses.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub settings: Settings,
    /// Of each team's bots.
    pub skills: [Skill; 4],
    /// Whether bots take each team's empty seats.
    pub has_bots: [bool; 4],
    /// The team whose starting stats the lobby shows and sets. None for all.
    pub stats_of: Option<Team>,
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
            settings: options.preset.applied_to(&Settings::new(
                options.teams.into(),
                options.team_size.into(),
                "",
            )),
            has_bots: [true; 4],
            stats_of: None,
            skills: Team::ALL.map(|team| skill(team).copied().unwrap_or(Skill::Regular)),
            team: Team::Sun,
            weapon: WeaponKind::Sword,
            map_seed: options.seed.clone(),
        }
    }

    /// As a server has them, with one person's own choices.
    pub fn of(shared: &arena_netcode::Terms, team: Team, weapon: WeaponKind) -> Self {
        Self {
            settings: shared.settings.clone(),
            skills: shared.skills,
            has_bots: shared.has_bots,
            stats_of: None,
            team,
            weapon,
            map_seed: shared.map_seed.as_deref().map(Seed::new),
        }
    }

    /// The part that is the same for everyone.
    pub fn shared(&self) -> arena_netcode::Terms {
        let map_seed = self.map_seed.as_ref().map(Seed::to_string);
        arena_netcode::Terms {
            settings: self.settings.clone(),
            skills: self.skills,
            has_bots: self.has_bots,
            map_seed,
        }
    }
}

impl From<BadSettings> for Error {
    fn from(refusal: BadSettings) -> Self {
        Self::Match(refusal.to_string())
    }
}
