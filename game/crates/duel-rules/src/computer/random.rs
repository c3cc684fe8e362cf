//! The player with no plan, who also plays the search's imagined duels to their end.

use crate::{Seat, Slot, State, combat::Matchup};
use dice::Dice;

pub(super) fn choose(matchup: &Matchup, state: &State, seat: Seat, dice: &mut Dice) -> Slot {
    // A slot is kept by counting it, not by a branch, which the processor would often guess wrong.
    let mut affordable = Slot::ALL;
    let mut count = 0;
    for slot in Slot::ALL {
        affordable[count] = slot;
        count += usize::from(matchup.can_afford(state, seat, slot));
    }
    affordable[dice.index(count)]
}
