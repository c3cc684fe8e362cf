//! The computer players.

mod greedy;
mod search;
mod tally;

use crate::{Duel, Seat, Slot, State, combat::Matchup};
use dice::{Dice, Seed};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// A way to choose abilities, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::Display)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Computer {
    /// Picks any ability that it can afford.
    Random,
    /// Picks the best expected difference in health after this round.
    Greedy,
    /// Plays the duel to its end thousands of times in its head.
    Search,
}

impl Computer {
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Search];

    /// An ability that `seat` can afford. It follows from the `seed` and from what both players
    /// see: a duel does not hold pending choices, and its dice are not passed on.
    pub fn choose(self, duel: &Duel, seat: Seat, seed: &Seed) -> Slot {
        let (matchup, state) = (&duel.matchup, duel.state());
        if state.outcome.is_some() {
            return Slot::First;
        }
        let mut dice = seed.dice(&format!("computer {} round {}", seat.number(), state.round));
        match self {
            Self::Random => choose_at_random(matchup, &state, seat, &mut dice),
            Self::Greedy => greedy::choose(matchup, &state, seat),
            Self::Search => search::choose(matchup, &state, seat, &mut dice),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a computer player; choose random, greedy or search")]
pub struct UnknownComputer(String);

impl FromStr for Computer {
    type Err = UnknownComputer;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |computer: &Self| computer.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| UnknownComputer(text.to_owned()))
    }
}

/// The player with no plan, who also plays the search's imagined duels to their end.
fn choose_at_random(matchup: &Matchup, state: &State, seat: Seat, dice: &mut Dice) -> Slot {
    // A slot is kept by counting it, not by a branch, which the processor would often guess wrong.
    let mut affordable = Slot::ALL;
    let mut count = 0;
    for slot in Slot::ALL {
        affordable[count] = slot;
        count += usize::from(matchup.can_afford(state, seat, slot));
    }
    affordable[dice.index(count)]
}
