//! A round as a table of what each pair of choices is worth, and the mix of choices that is safest.

use crate::Slot;
use dice::Dice;

/// How likely each slot is, by [`Slot::index`].
pub(super) type Mix = [f32; 4];

/// What one seat gains, from -1 to 1, and the other loses.
#[derive(Clone, Copy)]
pub(super) struct Matrix {
    /// By the seat's own slot, and then by the rival's.
    pub worth: [[f32; 4]; 4],
    /// The slots that each can use: its own, and the rival's.
    pub usable: [[bool; 4]; 2],
}

const TINY: f32 = 1e-6;

impl Matrix {
    /// The mix that does best against a rival who knows that mix, and what it is worth.
    ///
    /// It is the simplex method on Williams's tableau. It uses only the four basic operations, so
    /// every machine gets the same bits.
    pub fn solve(&self) -> (Mix, f32) {
        /// Makes every entry positive.
        const SHIFT: f32 = 2.0;
        const EDGE: usize = 4;
        let mut table = [[0.0; 5]; 5];
        for column in (0..EDGE).filter(|&column| self.usable[1][column]) {
            table[EDGE][column] = -1.0;
            for row in (0..EDGE).filter(|&row| self.usable[0][row]) {
                (table[row][column], table[row][EDGE]) = (self.worth[row][column] + SHIFT, 1.0);
            }
        }
        // Which own slot each row or column stands for, if any.
        let (mut of_row, mut of_column) = ([0, 1, 2, 3].map(Some), [None; 4]);
        // Far more steps than four choices need. Rounding could otherwise make them go round.
        for _ in 0..16 {
            let Some(column) = (0..EDGE).find(|&column| table[EDGE][column] < -TINY) else { break };
            let ratio = |row: usize| table[row][EDGE] / table[row][column];
            let rows = (0..EDGE).filter(|&row| table[row][column] > TINY);
            let Some(row) = rows.min_by(|&a, &b| ratio(a).total_cmp(&ratio(b))) else { break };
            pivot(&mut table, row, column);
            std::mem::swap(&mut of_row[row], &mut of_column[column]);
        }
        let (mut mix, total) = ([0.0; 4], table[EDGE][EDGE]);
        for (slot, weight) in of_column.into_iter().zip(table[EDGE]) {
            slot.into_iter().for_each(|slot: usize| mix[slot] = weight.max(0.0) / total);
        }
        (mix, 1.0 / total - SHIFT)
    }

    /// The game against a rival who plays `habit` a `share` of the time, and otherwise as it likes.
    pub fn against(mut self, habit: Mix, share: f32) -> Self {
        for row in &mut self.worth {
            let expected: f32 = row.iter().zip(habit).map(|(worth, chance)| worth * chance).sum();
            row.iter_mut().for_each(|worth| *worth += share * (expected - *worth));
        }
        self
    }

    /// The best answer to one choice of the rival's.
    pub fn answer_to(&self, rival: Slot) -> Slot {
        let worth = |slot: &Slot| self.worth[slot.index()][rival.index()];
        let own = Slot::ALL.into_iter().filter(|slot| self.usable[0][slot.index()]);
        own.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(Slot::First)
    }
}

fn pivot(table: &mut [[f32; 5]; 5], row: usize, column: usize) {
    let inverse = 1.0 / table[row][column];
    table[row][column] = 1.0;
    let scaled = table[row].map(|entry| entry * inverse);
    for other in table.iter_mut() {
        let factor = std::mem::take(&mut other[column]);
        other.iter_mut().zip(scaled).for_each(|(entry, scaled)| *entry -= factor * scaled);
    }
    table[row] = scaled;
}

/// One slot, as likely as `mix` says.
pub(super) fn draw(mix: Mix, dice: &mut Dice) -> Slot {
    let weights = mix.map(|chance| (chance * 1000.0) as u32);
    let (roll, mut below) = (dice.roll(1..=weights.iter().sum::<u32>().max(1)), 0);
    let is_hit = |slot: &Slot| {
        below += weights[slot.index()];
        roll <= below
    };
    Slot::ALL.into_iter().find(is_hit).unwrap_or(Slot::First)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    #[test]
    fn rock_paper_and_scissors_are_each_played_a_third_of_the_time() {
        let worth = [[0., -1., 1., 0.], [1., 0., -1., 0.], [-1., 1., 0., 0.], [1.; 4]];
        let (mix, value) = Matrix { worth, usable: [[true, true, true, false]; 2] }.solve();
        assert_eq!(mix.map(|chance| (chance * 300.0).round()), [100.0, 100.0, 100.0, 0.0]);
        assert!(value.abs() < 1e-4);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

        #[test]
        fn each_side_can_hold_the_other_to_the_value(
            steps in any::<[[i8; 4]; 4]>(),
            coarseness in 1..100i8,
            mut usable in any::<[[bool; 4]; 2]>(),
        ) {
            (usable[0][0], usable[1][0]) = (true, true);
            let worth = steps.map(|row| row.map(|it| f32::from(it / coarseness * coarseness) / 128.0));
            let turned = std::array::from_fn(|row| std::array::from_fn(|column| -worth[column][row]));
            let games = [Matrix { worth, usable }, Matrix { worth: turned, usable: [usable[1], usable[0]] }];
            prop_assert!((games[0].solve().1 + games[1].solve().1).abs() < 1e-3);
            for game in games {
                let (mix, value) = game.solve();
                prop_assert!((0..4).all(|row| game.usable[0][row] || mix[row] == 0.0));
                for column in (0..4).filter(|&column| game.usable[1][column]) {
                    let gain: f32 = (0..4).map(|row| mix[row] * game.worth[row][column]).sum();
                    prop_assert!(gain > value - 1e-3);
                }
            }
        }
    }
}
