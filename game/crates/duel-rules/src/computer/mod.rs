//! The computer players.

mod greedy;
mod habits;
mod lookahead;
mod matrix;

use crate::{Duel, Seat, Slot};
use dice::{Dice, Seed};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// A way to choose abilities, from the weakest to the strongest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum_macros::Display,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Computer {
    /// Picks any ability that it can use.
    Random,
    /// Picks the best expected difference in health after this round.
    Greedy,
    /// Mixes its choices and notices the rival's habits, but thinks of one round only, and often slips.
    Wary,
    /// Looks two rounds ahead, and slips half as often.
    Sharp,
    /// Looks three rounds ahead, and never slips.
    Search,
}

/// How a computer that looks ahead plays.
struct Style {
    rounds: u32,
    /// The chance in a hundred that it picks at random.
    slips: u32,
}

const WARY: Style = Style { rounds: 1, slips: 45 };
const SHARP: Style = Style { rounds: 2, slips: 22 };
const SEARCH: Style = Style { rounds: 3, slips: 0 };

impl Computer {
    pub const ALL: [Self; 5] = [Self::Random, Self::Greedy, Self::Wary, Self::Sharp, Self::Search];

    /// An ability that `seat` can use. It follows from the `seed` and from what both players
    /// see: a duel does not hold pending choices, and its dice are not passed on.
    pub fn choose(self, duel: &Duel, seat: Seat, seed: &Seed) -> Slot {
        let (matchup, state) = (&duel.matchup, duel.state());
        if state.outcome.is_some() {
            return Slot::First;
        }
        let mut dice = seed.dice(&format!("computer {} round {}", seat.number(), state.round));
        match self {
            Self::Random => choose_at_random(duel, seat, &mut dice),
            Self::Greedy => greedy::choose(matchup, &state, seat),
            Self::Wary => WARY.choose(duel, seat, &mut dice),
            Self::Sharp => SHARP.choose(duel, seat, &mut dice),
            Self::Search => SEARCH.choose(duel, seat, &mut dice),
        }
    }
}

impl Style {
    fn choose(&self, duel: &Duel, seat: Seat, dice: &mut Dice) -> Slot {
        if dice.chance(self.slips) || duel.usable(seat).count() == 1 {
            return choose_at_random(duel, seat, dice);
        }
        let matrix = lookahead::matrix(&duel.matchup, &duel.state(), seat, self.rounds);
        let (habit, trust) = habits::of(duel, seat.rival());
        matrix::draw(matrix.against(habit, trust).solve().0, dice)
    }
}

/// What `search` would choose if it knew the rival's choice.
pub(crate) fn answer(duel: &Duel, seat: Seat, rival: Slot) -> Slot {
    lookahead::matrix(&duel.matchup, &duel.state(), seat, SEARCH.rounds).answer_to(rival)
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a computer player; choose random, greedy, wary, sharp or search")]
pub struct UnknownComputer(String);

impl FromStr for Computer {
    type Err = UnknownComputer;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |computer: &Self| computer.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| UnknownComputer(text.to_owned()))
    }
}

fn choose_at_random(duel: &Duel, seat: Seat, dice: &mut Dice) -> Slot {
    let usable = Vec::from_iter(duel.usable(seat));
    usable[dice.index(usable.len())]
}
