//! `records.json`: one line for each run that was played to its end.

use super::medals::Medal;
use crate::{
    engine::storage::{Flaw, Folders, Merge, Stored, versioned_json},
    escape::{replay::Recording, run::prelude::*},
};
use jiff::Timestamp;
use std::{cmp::Reverse, collections::HashSet, io};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Record {
    pub started: Timestamp,
    /// The file name of the first level, unless this was the main game.
    pub custom: Option<String>,
    /// See [`edition`](crate::escape::replay::digest::edition). The first release wrote none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edition: Option<u32>,
    pub difficulty: Difficulty,
    pub seed: String,
    /// See [`Recording::course`].
    pub course: u32,
    /// None for a win.
    pub lost_to: Option<Cause>,
    /// For each level that was entered.
    pub level_ticks: Vec<Ticks>,
    /// A file name in the folder of replays.
    pub replay: String,
}

impl Record {
    /// None until the run is over.
    pub fn of(recording: &Recording) -> Option<Self> {
        let lost_to = match recording.status() {
            Status::Playing | Status::BetweenLevels => return None,
            Status::Won => None,
            Status::Lost(cause) => Some(cause),
        };
        Some(Self {
            started: recording.started,
            custom: recording.custom.clone(),
            edition: recording.edition,
            difficulty: recording.difficulty,
            seed: recording.seed.clone(),
            course: recording.course(),
            lost_to,
            level_ticks: recording.legs.iter().map(|leg| leg.ticks).collect(),
            replay: recording.file_name(),
        })
    }

    pub fn replay_in(&self, folders: &Folders) -> PathBuf {
        folders.replay(&self.replay)
    }

    /// The times of the levels that were left by the door.
    pub fn cleared(&self) -> &[Ticks] {
        let lost = usize::from(self.lost_to.is_some());
        &self.level_ticks[..self.level_ticks.len().saturating_sub(lost)]
    }

    /// The time of a run that was won.
    pub fn total(&self) -> Option<Ticks> {
        self.lost_to.is_none().then(|| self.level_ticks.iter().copied().sum())
    }

    /// For the time in a `room` that was cleared, counted from 0. Only the three rooms give one.
    pub fn medal_in(&self, room: usize) -> Option<Medal> {
        Medal::for_time(room, *self.cleared().get(room).filter(|_| self.custom.is_none())?)
    }

    /// The same for runs on the same levels, whatever their seeds.
    pub fn levels(&self) -> (Option<String>, Option<u32>) {
        (self.custom.as_deref().map(user_text::fold), self.edition)
    }

    /// Better runs sort first: further, then faster, then later.
    pub fn rank(&self) -> impl Ord + use<> {
        let time: Ticks = self.cleared().iter().copied().sum();
        (Reverse(self.cleared().len()), time, Reverse(self.started))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Records {
    pub runs: Vec<Record>,
}

crate::engine::storage::merged_file!(Records, records);

impl Merge for Records {
    fn merge(&mut self, others: &Self) {
        let mut known = HashSet::<_>::from_iter(&self.runs);
        let new = Vec::from_iter(others.runs.iter().filter(|&run| known.insert(run)).cloned());
        self.runs.extend(new);
    }
}

impl Records {
    /// Whether `own` is here, and is faster than any other win on its levels and difficulty.
    pub fn is_fastest(&self, own: &Record) -> bool {
        let is_own = |run: &&Record| (run.started, &run.replay) == (own.started, &own.replay);
        let Some(own) = self.runs.iter().find(is_own) else { return false };
        let levels = own.levels();
        let is_rival = |run: &&Record| run.difficulty == own.difficulty && run.levels() == levels;
        let wins = self.runs.iter().filter(|run| run.total().is_some()).filter(is_rival);
        wins.min_by_key(|run| (run.total(), run.started)) == Some(own)
    }

    /// The runs on `course`, the best first.
    pub fn ranked_on(&self, course: u32) -> Vec<&Record> {
        let mut runs: Vec<_> = self.runs.iter().filter(|run| run.course == course).collect();
        runs.sort_by_key(|run| run.rank());
        runs
    }
}

impl Stored for Records {
    const LIMIT_MB: u64 = 64;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        versioned_json(bytes, FORMAT)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        let lines = self.runs.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
        Ok(format!("{{\"format\":{FORMAT},\"runs\":[\n{}\n]}}\n", lines.join(",\n")).into())
    }
}
