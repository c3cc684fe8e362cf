//! What the command line chooses for matches.

use super::prelude::*;
use arena_bots::Skill;

/// How matches of Arena are set up.
#[derive(Clone, Debug, PartialEq, SmartDefault)]
pub struct ArenaOptions {
    /// All the terms but who plays.
    pub preset: Preset,
    /// For the map and all the dice. Without one, each match gets random codes.
    pub seed: Option<Seed>,
    /// From 2 to 4.
    #[default(2)]
    pub teams: u8,
    /// From 1 to 4.
    #[default(3)]
    pub team_size: u8,
    /// The bots' skill in each team. The last one given serves the teams after it too.
    pub skills: Vec<Skill>,
}
