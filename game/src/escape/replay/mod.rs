//! A run written down: what it was played with, the state at each level's start, and each action
//! with a digest of the state that it led to. A save is the recording of a run that is not over.
//!
//! The names of the fields here, and of the types that they hold, are a stored format.

pub mod digest;
mod file;
mod ghost;
mod playback;
mod setup;

use super::{
    deck::content::Content,
    rules::{difficulty::Difficulty, event::Outcome},
    run::{Entry, Run, Status},
    scripts::player::Action,
};
use crate::engine::{Runtime, Ticks};
use dice::Seed;
pub use ghost::{Ghost, Track};
use jiff::Timestamp;
pub use playback::{Playback, Resumed, resume};
use serde::{Deserialize, Serialize};
pub use setup::Setup;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// It also tells one run from another.
    pub started: Timestamp,
    pub seed: String,
    pub difficulty: Difficulty,
    /// The file name of the first level, unless this is the main game.
    pub custom: Option<String>,
    /// That level is one of the game's bonus levels, and not the player's own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_bonus: bool,
    /// See [`Campaign::edition`](super::Campaign::edition). Only runs in the window note it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edition: Option<u32>,
    /// Whether its result goes into the records.
    pub ranked: bool,
    /// One for each level, reached or not.
    pub setups: Vec<Setup>,
    /// One for each level that was entered.
    pub legs: Vec<Leg>,
}

/// The part of a run that was played in one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub entry: Entry,
    pub ticks: Ticks,
    pub moments: Vec<Moment>,
    pub outcome: Option<Outcome>,
    /// What the chests that were left closed held, once there is an outcome.
    pub unopened: Vec<Content>,
}

/// A tick of a level in which something happened: the action, if any, and the digest after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment(pub Ticks, pub Option<Action>, pub u32);

impl Moment {
    /// Of the tick that `run` has just played.
    fn of(run: &Run, runtime: &Runtime) -> Option<Self> {
        let action = run.attempt(runtime).action;
        (action.is_some() || run.has_news(runtime))
            .then(|| Self(run.level_ticks, action, digest::of_state(run, runtime)))
    }
}

impl Leg {
    pub fn new(entry: Entry) -> Self {
        Self { entry, ticks: Ticks::ZERO, moments: Vec::new(), outcome: None, unopened: Vec::new() }
    }
}

impl Recording {
    /// Of a run that has not begun.
    pub fn of(run: &Run) -> Self {
        let levels = run.campaign.level_files.iter().zip(&run.deals);
        Self {
            started: Timestamp::now(),
            seed: run.seed.to_string(),
            difficulty: run.difficulty,
            custom: None,
            is_bonus: false,
            edition: None,
            ranked: false,
            setups: levels.map(|(level_file, deal)| Setup::of(level_file, deal)).collect(),
            legs: Vec::new(),
        }
    }

    pub fn note_tick(&mut self, run: &Run, runtime: &Runtime) {
        let Some(leg) = self.legs.last_mut() else { return };
        let attempt = run.attempt(runtime);
        (leg.ticks, leg.outcome) = (run.level_ticks, attempt.outcome);
        leg.moments.extend(Moment::of(run, runtime));
        if leg.outcome.is_some() {
            leg.unopened = attempt.room.unopened(&runtime.engine.scenes[run.scene]);
        }
    }

    pub fn seed(&self) -> Seed {
        Seed::stored(&self.seed)
    }

    pub fn ticks(&self) -> Ticks {
        self.legs.iter().map(|leg| leg.ticks).sum()
    }

    /// How the run stood after its last tick.
    pub fn status(&self) -> Status {
        Status::of(
            self.legs.last().and_then(|leg| leg.outcome),
            self.legs.len() < self.setups.len(),
        )
    }

    /// Whether anything has happened in it.
    pub fn has_play(&self) -> bool {
        self.legs.iter().any(|leg| !leg.moments.is_empty())
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status(), Status::Won | Status::Lost(_))
    }

    /// The same for two runs if they had the same boards, deals and numbers, so that times compare.
    pub fn course(&self) -> u32 {
        digest::of_course(self)
    }
}
