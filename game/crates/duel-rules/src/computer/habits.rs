//! What a player is likely to choose, by what it has chosen before in this duel.

use super::matrix::Mix;
use crate::{Duel, Seat, Slot};

/// With this much evidence, the habit is trusted half of the time.
const DOUBT: f32 = 1.0;

/// The likely choice of `seat`, and how far to trust that, from 0 to 1.
pub(super) fn of(duel: &Duel, seat: Seat) -> (Mix, f32) {
    let usable = Slot::ALL.map(|slot| duel.obstacle(seat, slot).is_none());
    let choices = Vec::from_iter(duel.history.iter().map(|round| round[seat.index()]));
    let mut counts = [0.0; 4];
    for (round, choice) in choices.iter().enumerate() {
        // A round tells more the more it was like this one, in what could be chosen and in what came before.
        let alike = (0..4).filter(|&slot| choice.usable[slot] == usable[slot]).count();
        let run_ups = choices[..round].iter().rev().zip(choices.iter().rev());
        let same_run_up = run_ups.take(3).take_while(|(then, now)| then.slot == now.slot).count();
        if usable[choice.slot.index()] {
            counts[choice.slot.index()] +=
                [0.0, 0.0, 0.1, 0.3, 1.0][alike] * [1.0, 2.0, 4.0, 8.0][same_run_up];
        }
    }
    let total: f32 = counts.iter().sum();
    (counts.map(|count| count / total.max(f32::EPSILON)), total / (total + DOUBT))
}
