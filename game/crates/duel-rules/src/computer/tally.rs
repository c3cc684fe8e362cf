//! What one seat has learned about its four choices at one node of the search.

use crate::Slot;
use dice::Dice;

/// How much a seldom tried slot is favoured over one that has scored well.
const CURIOSITY: f32 = 0.5;

#[derive(Default)]
pub(super) struct Tally {
    tries: [u16; 4],
    total_score: [f32; 4],
}

impl Tally {
    pub fn record(&mut self, slot: Slot, score: f32) {
        self.tries[slot.index()] += 1;
        self.total_score[slot.index()] += score;
    }

    /// Which of `slots` to try next.
    pub fn most_promising(&self, slots: impl Iterator<Item = Slot>, dice: &mut Dice) -> Slot {
        // The usual formula has a logarithm, but only a square root is the same on every machine.
        let curiosity = CURIOSITY * f32::from(self.tries.iter().sum::<u16>() + 1).sqrt();
        let promise: [f32; 4] = std::array::from_fn(|index| {
            // Counting one even result in advance gives an untried slot an average.
            (self.total_score[index] + 0.5 + curiosity) / f32::from(self.tries[index] + 1)
        });
        // Ties go by chance, or both seats would try their slots in step and meet only 4 pairs.
        let shift = dice.index(4);
        let rank = |slot: &Slot| (promise[slot.index()].to_bits(), slot.index() ^ shift);
        slots.max_by_key(rank).unwrap_or(Slot::First)
    }

    /// The final choice: a count is steadier than an average.
    pub fn most_tried(&self) -> Slot {
        Slot::ALL.into_iter().max_by_key(|slot| self.tries[slot.index()]).unwrap_or(Slot::First)
    }
}
