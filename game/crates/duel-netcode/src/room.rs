//! All that a server tells. Players and spectators are told the same.

use crate::{Commitment, Reveal};
use dice::Seed;
use duel_rules::{Duel, Outcome, Roster, Seat};
use net::Pass;
use serde::{Deserialize, Serialize};
use ticks::Ticks;
use user_text::NAME;

pub(crate) const MOST_SPECTATORS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// By seat. The host has the first.
    pub players: [Option<Player>; 2],
    pub spectators: Vec<String>,
    pub terms: Terms,
    pub pass: Option<Pass>,
    /// The running duel, or else the last.
    pub bout: Option<Bout>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// The fighter that they are ready with, as an index into the roster.
    pub pick: Option<usize>,
    /// Against this rival.
    pub wins: u32,
    /// While they are cut off: for how much longer their seat is kept.
    pub awaited: Option<Ticks>,
}

/// What the host sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// An index into the roster. Without one, it is drawn for each duel.
    pub stage: Option<usize>,
    /// For each choice: one of [`Terms::TURNS`].
    pub turn: Ticks,
}

impl Terms {
    pub const TURNS: [Ticks; 4] = [
        Ticks::from_seconds(10),
        Ticks::from_seconds(20),
        Ticks::from_seconds(40),
        Ticks::from_seconds(90),
    ];

    pub(crate) fn fit(self, roster: &Roster) -> bool {
        self.stage.is_none_or(|stage| stage < roster.stages.len())
            && Self::TURNS.contains(&self.turn)
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self { stage: None, turn: Self::TURNS[1] }
    }
}

/// One duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    /// Counts from 1.
    pub number: u32,
    /// Of its players, who may have left since.
    pub names: [String; 2],
    pub fighters: [usize; 2],
    pub stage: usize,
    /// Those that have been played.
    pub rounds: Vec<[Reveal; 2]>,
    /// For the next round.
    pub commitments: [Option<Commitment>; 2],
    /// To choose for it, which includes the showing of the last. It stands while a player is cut off.
    pub time_left: Ticks,
    /// Who has given up, stayed away too long, or broken the rules.
    pub forfeit: Option<Seat>,
}

impl Bout {
    /// Before its first round. Each round brings its own dice.
    pub(crate) fn opening(&self, roster: &Roster) -> Duel {
        Duel::new(roster, self.fighters, self.stage, &Seed::stored(""))
    }

    /// `duel` is what its rounds have led to.
    pub(crate) fn outcome(&self, duel: &Duel) -> Option<Outcome> {
        duel.state().outcome.or(self.forfeit.map(|seat| Outcome::Won(seat.rival())))
    }
}

impl Room {
    /// The same with plain names in it, if it can be shown with `roster`.
    pub(crate) fn checked(mut self, roster: &Roster) -> Option<Self> {
        let picks = self.players.iter().flatten().filter_map(|player| player.pick);
        let is_sound = picks
            .chain(self.bout.iter().flat_map(|bout| bout.fighters))
            .all(|it| it < roster.fighters.len())
            && self.bout.as_ref().is_none_or(|bout| bout.stage < roster.stages.len())
            && self.terms.fit(roster)
            && self.spectators.len() <= MOST_SPECTATORS;
        let players = self.players.iter_mut().flatten().map(|player| &mut player.name);
        let names = players
            .chain(&mut self.spectators)
            .chain(self.bout.iter_mut().flat_map(|bout| &mut bout.names));
        names.for_each(|name| *name = NAME.cut(name));
        is_sound.then_some(self)
    }

    pub fn is_whole(&self) -> bool {
        self.players.iter().all(|player| player.as_ref().is_some_and(|it| it.awaited.is_none()))
    }
}
