//! A client's own copy of one duel. It takes from the server only what it can check.

use crate::{Bout, Commitment, Reveal, commitment, commitment::Turn, wire::Request};
use duel_rules::{Duel, Outcome, Roster, Round, Seat, Slot};
use online::Token;
use ticks::Ticks;

pub struct Play {
    /// As the server told it last.
    pub bout: Bout,
    pub duel: Duel,
    /// The duel before its first round.
    pub opening: Duel,
    pub rounds: Vec<Round>,
    /// None for a spectator.
    pub seat: Option<Seat>,
    /// For the next round.
    own: Option<(Commitment, Reveal)>,
    /// The time for a choice, and what is left of it by this end's own count.
    turn: Ticks,
    own_time_left: Ticks,
}

impl Play {
    /// None if its rounds cannot have been played.
    pub(crate) fn new(
        bout: Bout,
        seat: Option<Seat>,
        turn: Ticks,
        roster: &Roster,
    ) -> Option<Self> {
        let opening = bout.opening(roster);
        let mut duel = opening.clone();
        let rounds = bout.rounds.iter().map(|&reveals| commitment::play(&mut duel, reveals).ok());
        let rounds = rounds.collect::<Option<_>>()?;
        Some(Self { bout, duel, opening, rounds, seat, own: None, turn, own_time_left: turn })
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.bout.outcome(&self.duel)
    }

    /// Whether `seat` has chosen for the next round.
    pub fn is_ready(&self, seat: Seat) -> bool {
        self.bout.commitments[seat.index()].is_some()
            || self.seat == Some(seat) && self.own.is_some()
    }

    fn turn(&self, seat: Seat) -> Turn {
        Turn { bout: self.bout.number, round: self.rounds.len(), seat }
    }

    /// Returns what must be chosen for a player whose time is up. Both clocks must say so, or a server
    /// could force that choice at will.
    pub(crate) fn tick(&mut self) -> Option<Slot> {
        self.bout.time_left.count_down();
        self.own_time_left.count_down();
        let seat =
            self.seat.filter(|_| self.bout.time_left.max(self.own_time_left) == Ticks::ZERO)?;
        self.duel.usable(seat).next()
    }

    /// Finds again the choice that an earlier run of the game has committed to, and takes up its clock.
    pub(crate) fn recall(&mut self, secret: Token) {
        self.own_time_left = self.turn.min(self.bout.time_left);
        self.own = self.seat.and_then(|seat| {
            let commitment = self.bout.commitments[seat.index()]?;
            Some((commitment, commitment.open(self.turn(seat), secret)?))
        });
    }

    /// Returns whether it was taken. A choice is final.
    pub(crate) fn choose(&mut self, slot: Slot, secret: Token) -> bool {
        let may = |&seat: &Seat| {
            self.outcome().is_none()
                && !self.is_ready(seat)
                && self.duel.obstacle(seat, slot).is_none()
        };
        let Some(seat) = self.seat.filter(may) else { return false };
        self.own = Some(Commitment::new(slot, self.turn(seat), secret));
        true
    }

    /// What the server still needs. The reveal waits until the rival is bound.
    pub(crate) fn due(&self) -> Option<Request> {
        let (seat, (commitment, reveal)) =
            self.seat.zip(self.own).filter(|_| self.outcome().is_none())?;
        match [seat, seat.rival()].map(|seat| self.bout.commitments[seat.index()]) {
            [None, _] => Some(Request::Commit(self.turn(seat), commitment)),
            [Some(_), Some(_)] => Some(Request::Reveal(self.turn(seat), reveal)),
            [Some(_), None] => None,
        }
    }

    /// Takes a later account of the same duel. None if it goes back on anything.
    pub(crate) fn follow(&mut self, later: Bout) -> Option<()> {
        let earlier = &self.bout;
        let is_same = (later.fighters, later.stage) == (earlier.fighters, earlier.stage)
            && (earlier.forfeit.is_none() || later.forfeit == earlier.forfeit);
        let new = later.rounds.strip_prefix(earlier.rounds.as_slice()).filter(|_| is_same)?;
        let is_honest = match (new, self.seat) {
            ([], _) => {
                let mut pairs = earlier.commitments.iter().zip(&later.commitments);
                pairs.all(|(earlier, later)| earlier.is_none() || earlier == later)
            }
            // A spectator who was cut off has missed the commitments.
            (_, None) => true,
            ([reveals], Some(seat)) => {
                let (rival, own) = (seat.rival(), self.own.take()?.1);
                let bound = earlier.commitments[rival.index()]?;
                reveals[seat.index()] == own
                    && bound.is_kept_by(reveals[rival.index()], self.turn(rival))
            }
            _ => false,
        };
        for &reveals in is_honest.then_some(new)? {
            self.rounds.push(commitment::play(&mut self.duel, reveals).ok()?);
            self.own_time_left = self.turn;
        }
        self.bout = later;
        Some(())
    }
}
