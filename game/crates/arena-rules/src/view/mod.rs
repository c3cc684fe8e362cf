//! All that one team knows. Drawing, sound and bots read this and nothing else.

mod chart;
mod event;
mod member;
mod things;

use crate::prelude::*;
pub use chart::Chart;
pub use event::{Event, Killer};
pub use member::{Eye, Held, Life, Member, Near, Ware};
pub use things::*;

/// One team's knowledge at one tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(Serialize))]
pub struct View {
    pub team: Team,
    pub tick: Ticks,
    /// Until teams can be put out.
    pub grace_left: Ticks,
    pub stag_wakes_in: Ticks,
    /// What is announced about each team.
    pub standings: Vec<Standing>,
    /// The team's own players, by place.
    pub members: Vec<Member>,
    /// Players, its own among them, creatures and bosses in sight, by id.
    pub bodies: Vec<Body>,
    /// In sight, by id.
    pub shots: Vec<Shot>,
    /// In sight, by id.
    pub loot: Vec<Loot>,
    /// In sight, by id.
    pub warnings: Vec<Warning>,
    pub landmarks: Vec<Landmark>,
    /// The ground that it has seen.
    pub chart: Chart,
    /// What it witnessed, or was told, since its last view.
    pub events: Vec<Event>,
    /// Once the match is over.
    pub outcome: Option<Outcome>,
}

/// What everyone is told about a team.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Who of it is alive, by place.
    pub alive: Vec<bool>,
    /// For a team of one: how many deaths put it out.
    pub lives: Option<u8>,
    /// It can no longer win.
    pub out: bool,
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    /// One for each seat, in order.
    pub scores: Vec<Score>,
}

/// Who won, and by which rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The team landed the last hit on the Stag.
    Boss(Team),
    /// The team was the last one standing.
    Elimination(Team),
    /// The last teams fell together.
    Draw,
}

impl Verdict {
    /// None for a draw.
    pub const fn winner(self) -> Option<Team> {
        match self {
            Self::Boss(team) | Self::Elimination(team) => Some(team),
            Self::Draw => None,
        }
    }
}

/// What one player did in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub seat: Seat,
    /// Rivals killed.
    pub kills: u32,
    pub deaths: u32,
    /// Creatures and bosses killed.
    pub creatures: u32,
    /// Health taken from others.
    pub damage: u32,
    /// Coins gathered.
    pub coins: u32,
}
