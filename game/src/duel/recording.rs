//! A duel written down as what happened in it, so that it shows the same whatever becomes of the
//! roster and the rules. The names of these fields, and of the rules' types, are a stored format.

use super::prelude::*;
use crate::engine::{
    clock,
    storage::{Flaw, Stored, sealed},
};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::io;

/// Format 2 added stances, ailments, rests, and what online duels need.
const FORMAT: u32 = 2;
const MOST_ROUNDS: usize = 10_000;
const MOST_EVENTS: usize = 8;
const LONGEST_NAME: usize = 200;
const LONGEST_SEED: usize = 4_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub started: Timestamp,
    pub seed: String,
    /// None for a human.
    pub players: [Option<Computer>; 2],
    pub fighters: [Fighter; 2],
    pub stage: Stage,
    pub opening: State,
    pub rounds: Vec<Round>,
    /// Of the two people in an online duel.
    #[serde(default)]
    pub names: Option<[String; 2]>,
    /// Who lost an online duel without falling.
    #[serde(default)]
    pub forfeit: Option<Seat>,
}

/// The tag that tells a duel from the other kinds of replay.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode<R> {
    Duel(R),
}

impl Recording {
    pub fn of(duel: &Duel, seed: String, players: [Option<Computer>; 2]) -> Self {
        Self {
            started: clock::now(),
            seed,
            players,
            names: None,
            forfeit: None,
            fighters: Seat::BOTH.map(|seat| duel.fighter(seat).clone()),
            stage: duel.stage().clone(),
            opening: duel.state(),
            rounds: Vec::new(),
        }
    }

    pub fn last_state(&self) -> State {
        let state = self.rounds.last().map_or(self.opening, |round| round.after);
        State {
            outcome: state.outcome.or(self.forfeit.map(|seat| Outcome::Won(seat.rival()))),
            ..state
        }
    }

    pub fn is_over(&self) -> bool {
        self.last_state().outcome.is_some()
    }

    pub fn file_name(&self) -> String {
        let [one, two] = &self.fighters;
        let name = format!("{}-vs-{}", one.id, two.id);
        let millisecond = format!("{:03}", self.started.subsec_millisecond());
        sealed::replay_name(self.started, &name, &millisecond)
    }

    /// Anyone may have made the file, so all that the screen relies on is checked.
    fn check(&self) -> Result<(), String> {
        if self.rounds.len() > MOST_ROUNDS {
            return Err(format!("it has more than {MOST_ROUNDS} rounds"));
        }
        let abilities = self.fighters.iter().flat_map(|fighter| &fighter.abilities);
        let words = abilities.map(|ability| &ability.name).chain([&self.stage.name]);
        let names = words.flat_map(|words| [&words.en, &words.es]);
        let mut names = names
            .chain(self.fighters.iter().map(|fighter| &fighter.name))
            .chain(self.names.iter().flatten());
        if names.any(|name| name.len() > LONGEST_NAME) || self.seed.chars().count() > LONGEST_SEED {
            return Err("a name in it is too long".into());
        }
        let mut before = self.opening;
        for (number, round) in (1..).zip(&self.rounds) {
            let follows = before.outcome.is_none()
                && [before.round, round.after.round] == [number - 1, number];
            let is_whole = round.harms.len() <= MOST_EVENTS
                && (1..=2).contains(&round.acts.len())
                && round.acts.iter().all(|act| {
                    act.slot == round.choices[act.seat.index()] && act.events.len() <= MOST_EVENTS
                });
            if !(follows && is_whole) {
                return Err(format!("round {number} does not follow from what came before"));
            }
            before = round.after;
        }
        Ok(())
    }
}

impl Stored for Recording {
    const LIMIT_MB: u64 = sealed::REPLAY_LIMIT_MB;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        let Mode::<Self>::Duel(recording) = sealed::unseal(bytes, sealed::REPLAY_FORMAT)?;
        recording.check().map(|()| recording).map_err(Flaw::Damaged)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        self.check().map_err(io::Error::other)?;
        sealed::seal(FORMAT, &Mode::Duel(self))
    }
}
