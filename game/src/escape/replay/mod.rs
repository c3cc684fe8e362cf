//! A run written down: what it was played with, the state at each level's start, and each action
//! with a digest of the state that it led to. A save is the recording of a run that is not over.
//!
//! The names of the fields here, and of the types that they hold, are a stored format.

pub mod digest;
mod file;
mod ghost;
mod pace;
mod playback;
mod setup;

use super::run::prelude::*;
use crate::engine::{clock, storage};
pub use ghost::{Ghost, Track};
use jiff::Timestamp;
pub use pace::{Gap, Pace};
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
    /// The key of that level's pack. `custom` is then the level's name in that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    /// See [`digest::edition`]. Only runs in the window note it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edition: Option<u32>,
    /// Whether its result goes into the records.
    pub ranked: bool,
    /// One for each level, reached or not.
    pub setups: Vec<Setup>,
    /// None for levels with one door each, one after another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub routes: Option<Routes>,
    /// One for each level that was entered.
    pub legs: Vec<Leg>,
}

/// A recording, and the file that messages name for it.
#[derive(Clone, Debug)]
pub struct Replay<R = Recording> {
    pub path: PathBuf,
    pub recording: Arc<R>,
}

impl<R: storage::Stored> Replay<R> {
    pub fn read(path: &Path) -> Result<Self, Notice> {
        let recording = storage::read(path).map_err(|flaw| flaw.notice(path))?;
        Ok(Self { path: path.into(), recording: Arc::new(recording) })
    }
}

impl Recording {
    /// Of a run that begins now, and has no play in it yet.
    pub fn of(course: &Course) -> Self {
        let levels = course.campaign.level_files.iter().zip(&course.deals);
        Self {
            started: clock::now(),
            seed: course.seed.to_string(),
            difficulty: course.difficulty,
            custom: None,
            is_bonus: false,
            pack: None,
            edition: None,
            ranked: false,
            setups: levels.map(|(level_file, deal)| Setup::of(level_file, deal)).collect(),
            routes: course.campaign.forks().cloned(),
            legs: Vec::new(),
        }
    }

    /// With all that `run` has played so far.
    pub fn with_play_of(&self, run: &Run) -> Self {
        Self { legs: run.legs.clone(), ..self.clone() }
    }

    pub fn routes(&self) -> Routes {
        self.routes.clone().unwrap_or_else(|| Routes::chain(self.setups.len()))
    }

    /// Each leg, with the level that it was played in.
    pub fn played(&self) -> Vec<(&Leg, &Setup)> {
        self.legs
            .iter()
            .zip(self.routes().taken_by(&self.legs).map(|level| &self.setups[level]))
            .collect()
    }

    /// How many levels the run has, at most.
    pub fn length(&self) -> usize {
        let routes = self.routes();
        self.legs.len()
            + routes
                .taken_by(&self.legs)
                .take(self.legs.len())
                .last()
                .map_or(0, |level| routes.most_after(level))
    }

    pub fn seed(&self) -> Seed {
        Seed::stored(&self.seed)
    }

    pub fn ticks(&self) -> Ticks {
        self.legs.iter().map(|leg| leg.ticks).sum()
    }

    /// How the run stood after its last tick.
    pub fn status(&self) -> Status {
        Status::of(&self.legs, &self.routes())
    }

    pub fn last_moment(&self) -> Option<Moment> {
        self.legs.iter().flat_map(|leg| &leg.moments).next_back().copied()
    }

    /// Whether anything has happened in it.
    pub fn has_play(&self) -> bool {
        self.last_moment().is_some()
    }

    pub fn is_over(&self) -> bool {
        self.status().is_over()
    }
}
