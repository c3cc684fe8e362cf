//! How the two choices of a round meet.

use super::Matchup;
use crate::{Clash, Kind, Seat, Slot, State};

/// A choice, as far as it bears on the rival's.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    kind: Option<Kind>,
    /// It is the second round of a charged blow.
    is_release: bool,
}

impl Matchup {
    pub(super) fn plans(&self, state: &State, choices: [Slot; 2]) -> [Plan; 2] {
        Seat::BOTH.map(|seat| Plan {
            kind: self.kinds[seat.index()][choices[seat.index()].index()],
            is_release: state.side(seat).charging.is_some(),
        })
    }
}

impl Plan {
    pub fn is_stance(self) -> bool {
        self.kind.is_some_and(Kind::is_stance)
    }

    fn is_open(self) -> bool {
        self.kind.is_some_and(Kind::is_open) && !self.is_release
    }

    fn stops(self, other: Self) -> bool {
        self.kind.zip(other.kind).is_some_and(|(own, other)| own.stops(other))
    }

    pub fn meet(self, rival: Self, is_first: bool) -> Clash {
        match self.kind {
            _ if self.is_stance() && rival.kind == Some(Kind::Strike) => Clash::Answered,
            _ if self.stops(rival) => Clash::Held,
            _ if self.is_stance() => Clash::Wasted,
            _ if rival.stops(self) => Clash::Stopped,
            _ if self.is_open() && rival.kind == Some(Kind::Strike) && !is_first => Clash::CutShort,
            Some(Kind::Charged) if !self.is_release => Clash::Gathered,
            Some(Kind::Strike) if rival.is_open() => Clash::Punished,
            Some(kind) if kind.is_blow() && rival.is_stance() => Clash::Pierced,
            _ => Clash::Plain,
        }
    }
}
