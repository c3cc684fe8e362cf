//! The player who wants the most from this round alone.

use crate::{
    Seat, Slot, State,
    combat::{Matchup, Rolls},
};
use std::cmp::Reverse;

/// The best ability against a rival who might pick anything. Of equals, the earliest slot.
pub(super) fn choose(matchup: &Matchup, state: &State, seat: Seat) -> Slot {
    let gain = |slot| -> i64 {
        let replies = matchup.usable(state, seat.rival());
        replies.map(|reply| total_lead(matchup, state, seat, slot, reply)).sum()
    };
    matchup.usable(state, seat).min_by_key(|&slot| Reverse(gain(slot))).unwrap_or(Slot::First)
}

/// The lead in health after the round, summed over both tosses. A shield counts as health.
fn total_lead(matchup: &Matchup, state: &State, seat: Seat, slot: Slot, reply: Slot) -> i64 {
    let choices = Seat::BOTH.map(|chooser| if chooser == seat { slot } else { reply });
    let lead_with = |toss| {
        let mut after = *state;
        matchup.play::<false>(&mut after, choices, Rolls::average(toss));
        i64::from(after.side(seat).endurance()) - i64::from(after.side(seat.rival()).endurance())
    };
    Seat::BOTH.into_iter().map(lead_with).sum()
}
