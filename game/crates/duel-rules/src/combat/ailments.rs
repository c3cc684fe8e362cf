//! All that counts down. It does so as a round begins, once the choices that it limits are made.

use super::effects::take;
use crate::{Ailment, Lasting, Seat, State};

/// `log` gets each harm, and the state after it.
pub(super) fn begin_round(
    state: &mut State,
    seat: Seat,
    takes_a_stance: bool,
    mut log: impl FnMut(Ailment, u32, &State),
) {
    let side = state.side_mut(seat);
    let counts = side.sealed.iter_mut().chain(&mut side.resting).chain([&mut side.chill]);
    counts.for_each(|rounds| *rounds = rounds.saturating_sub(1));
    if takes_a_stance && std::mem::take(&mut side.burning).rounds > 0 {
        log(Ailment::Burning, 0, state);
    }
    for ailment in [Ailment::Poison, Ailment::Burning] {
        let side = state.side_mut(seat);
        let lasting = if ailment == Ailment::Poison { &mut side.poison } else { &mut side.burning };
        if lasting.rounds == 0 {
            continue;
        }
        // Only a blow ends a duel, so the two never fall together.
        let amount = take(&mut side.health, lasting.amount, 1);
        lasting.rounds -= 1;
        if lasting.rounds == 0 {
            *lasting = Lasting::default();
        }
        if amount > 0 {
            log(ailment, amount, state);
        }
    }
}
