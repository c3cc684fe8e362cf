//! The server's side of one duel: it passes commitments on, holds reveals until both are in, and keeps the time.

use crate::{Bout, Commitment, Reveal, commitment, commitment::Turn};
use duel_rules::{Duel, Outcome, Roster, Seat};
use ticks::Ticks;

/// Added to each turn, as the last round is still being shown.
pub(crate) const SHOWING: Ticks = Ticks::from_seconds(4);
/// A client chooses by itself when its time is up. One that stays silent for this much longer forfeits.
/// It is longer than a dead link takes to be noticed.
pub(crate) const GRACE: Ticks = Ticks::from_seconds(15);

pub(crate) struct Referee {
    pub bout: Bout,
    duel: Duel,
    turn: Ticks,
    reveals: [Option<Reveal>; 2],
    overdue: Ticks,
}

impl Referee {
    pub fn new(bout: Bout, roster: &Roster, turn: Ticks) -> Self {
        let (duel, bout) = (bout.opening(roster), Bout { time_left: turn + SHOWING, ..bout });
        Self { bout, duel, turn, reveals: [None; 2], overdue: Ticks::ZERO }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.bout.outcome(&self.duel)
    }

    pub fn forfeit(&mut self, seat: Seat) {
        if self.outcome().is_none() {
            self.bout.forfeit = Some(seat);
        }
    }

    /// A client that has come back says again what it said before, so anything else is only ignored.
    fn is_now(&self, turn: Turn) -> bool {
        (turn.bout, turn.round) == (self.bout.number, self.bout.rounds.len())
            && self.outcome().is_none()
    }

    pub fn commit(&mut self, turn: Turn, commitment: Commitment) {
        if self.is_now(turn) && self.bout.commitments[turn.seat.index()].is_none() {
            (self.bout.commitments[turn.seat.index()], self.overdue) =
                (Some(commitment), Ticks::ZERO);
        }
    }

    pub fn reveal(&mut self, turn: Turn, reveal: Reveal) {
        let (true, [Some(one), Some(two)]) = (self.is_now(turn), self.bout.commitments) else {
            return;
        };
        let is_kept = [one, two][turn.seat.index()].is_kept_by(reveal, turn);
        if !is_kept || self.duel.obstacle(turn.seat, reveal.slot).is_some() {
            return self.forfeit(turn.seat);
        }
        self.reveals[turn.seat.index()] = Some(reveal);
        if let [Some(one), Some(two)] = self.reveals {
            commitment::play(&mut self.duel, [one, two]).expect("both choices have been checked");
            self.bout.rounds.push([one, two]);
            (self.bout.commitments, self.reveals, self.overdue) = Default::default();
            self.bout.time_left = self.turn + SHOWING;
        }
    }

    pub fn tick(&mut self, are_both_here: bool) {
        let uncommitted =
            Seat::BOTH.into_iter().find(|seat| self.bout.commitments[seat.index()].is_none());
        let unrevealed = Seat::BOTH.into_iter().find(|seat| self.reveals[seat.index()].is_none());
        if !are_both_here {
            return;
        }
        if uncommitted.is_some() && self.bout.time_left > Ticks::ZERO {
            self.bout.time_left.count_down();
        } else if self.overdue < GRACE {
            self.overdue.count_up();
        } else if let Some(seat) = uncommitted.or(unrevealed) {
            self.forfeit(seat);
        }
    }
}
