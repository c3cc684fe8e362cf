//! `duel.json`: a line for each duel that someone at this machine has finished. Its names are a stored format.

use super::prelude::*;
use crate::engine::{
    profile::Profile,
    storage::{self, Flaw, Merge, MergedFile, Stored, versioned_json},
};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::{collections::HashSet, io};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, SmartDefault)]
pub struct Records {
    #[default(FORMAT)]
    format: u32,
    /// The oldest first.
    pub duels: Vec<Record>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Record {
    pub started: Timestamp,
    pub seat: Seat,
    /// These two are ids.
    pub fighter: String,
    pub rival: String,
    pub against: Against,
    pub outcome: Outcome,
    /// On the ladder, counted from 0.
    pub rung: Option<usize>,
    /// It was the ladder's last.
    pub is_top: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    /// At the same machine.
    Friend,
    Online,
    #[serde(untagged)]
    Computer(Computer),
}

impl Record {
    /// For `seat`, if `duel` is over. It is of no ladder.
    pub fn of(duel: &Recording, seat: Seat) -> Option<Self> {
        let person = if duel.names.is_some() { Against::Online } else { Against::Friend };
        let [fighter, rival] = [seat, seat.rival()].map(|it| duel.fighters[it.index()].id.clone());
        let against = duel.players[seat.rival().index()].map_or(person, Against::Computer);
        let outcome = duel.last_state().outcome?;
        Some(Self {
            started: duel.started,
            seat,
            fighter,
            rival,
            against,
            outcome,
            rung: None,
            is_top: false,
        })
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won(self.seat)
    }

    pub fn keep(self, profile: &mut Profile) {
        let Some(path) = profile.folders.as_ref().map(|folders| folders.duel_records()) else {
            return;
        };
        let name = format!("duel {} {}", self.started, self.seat.number());
        let new = Records { duels: vec![self], ..Records::default() };
        profile.writer.order(name, move |notices| MergedFile::new(path.clone()).add(&new, notices));
    }
}

impl Records {
    /// As they are once all that has been kept is written.
    pub fn read(profile: &mut Profile) -> Task<Self> {
        let path = profile.folders.as_ref().map(|folders| folders.duel_records());
        profile.writer.ask(move |notices| {
            path.and_then(|path| storage::load(&path, notices)).unwrap_or_default()
        })
    }

    pub fn of(&self, fighter: &Fighter) -> impl Iterator<Item = &Record> + Clone {
        self.duels.iter().filter(|record| record.fighter == fighter.id)
    }
}

crate::engine::storage::merged_file!(Records, duel_records);

impl Merge for Records {
    fn merge(&mut self, others: &Self) {
        let known: HashSet<_> = self.duels.iter().collect();
        let new = Vec::from_iter(others.duels.iter().filter(|it| !known.contains(it)).cloned());
        self.duels.extend(new);
        // The ladders follow from the order. A single duel has just been played, whatever the clock says.
        if others.duels.len() > 1 {
            self.duels.sort_by_key(|duel| duel.started);
        }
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
