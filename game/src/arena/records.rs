//! `arena.json`: a line for each match that the player had a seat in. Its names are a stored format.

use super::{prelude::*, replay::Replay};
use crate::engine::storage::{self, Flaw, Folders, Merge, MergedFile, Stored, versioned_json};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::{collections::HashSet, io};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, SmartDefault)]
pub struct Records {
    #[default(FORMAT)]
    format: u32,
    /// The oldest first.
    pub matches: Vec<Record>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub started: Timestamp,
    pub team: Team,
    /// How many people played, this one included.
    pub people: usize,
    pub ticks: Ticks,
    /// These two are None for a match that was left or given up.
    pub verdict: Option<Verdict>,
    pub score: Option<Score>,
    /// Its file in `replays/`.
    pub replay: String,
}

impl Record {
    /// None for a spectator's.
    pub fn of(replay: &Replay) -> Option<Self> {
        let (recording, seat) = (&replay.recording, replay.recording.seat?);
        let finish = recording.finish.as_ref();
        Some(Self {
            started: replay.started,
            team: seat.team,
            people: recording.names.len(),
            ticks: finish.map_or(recording.length(), |it| it.length),
            verdict: finish.map(|it| it.outcome.verdict),
            score: finish
                .and_then(|it| it.outcome.scores.iter().copied().find(|score| score.seat == seat)),
            replay: replay.file_name(),
        })
    }

    pub fn is_won(&self) -> bool {
        self.verdict.and_then(Verdict::winner) == Some(self.team)
    }
}

/// Writes the replay, and then its line. Doing so again adds nothing.
pub fn keep(replay: &Replay, folders: &Folders, notices: &mut Vec<Notice>) -> Result<(), Notice> {
    storage::write(&folders.replay(&replay.file_name()), replay)?;
    let (Some(record), path) = (Record::of(replay), folders.arena_records()) else { return Ok(()) };
    MergedFile::new(path).add(&Records { matches: vec![record], ..Records::default() }, notices)
}

crate::engine::storage::merged_file!(Records, arena_records);

impl Merge for Records {
    fn merge(&mut self, others: &Self) {
        let replaced: HashSet<_> = others.matches.iter().map(|it| &it.replay).collect();
        self.matches.retain(|own| !replaced.contains(&own.replay));
        self.matches.extend_from_slice(&others.matches);
        self.matches.sort_by_key(|record| record.started);
    }
}

impl Stored for Records {
    const LIMIT_MB: u64 = 64;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        versioned_json(bytes, FORMAT)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        Ok(serde_json::to_vec(self)?)
    }
}
