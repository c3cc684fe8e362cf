//! Narrows down what each chest may hold, by sure steps only.
//!
//! A rune says that its chests' numbers add up to its own. The sums that some chests can make are a
//! set of bits, and a chest cannot hold what leaves the others no way to make the rest.

use super::{Grid, Hidden, Layout, Options, options::Weights};
use crate::escape::rules::prelude::*;

const BOMBS: Weights = [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
const ENEMIES: Weights = [0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1];

/// How much is worked out, besides the tally and each rune by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reasoning {
    /// Two runes that share chests are read together.
    pub combines: bool,
    /// Where each kind of enemy hides.
    pub knows_habits: bool,
}

/// A rune, and what it shows.
pub type Clue = (Cell, Reading);

/// Bit n is set if n is among them. Eight chests make 120 at most.
type Sums = u128;

/// The chests of a rune that are not settled, and what they add up to.
#[derive(Clone, Copy)]
struct Sum {
    rune: Cell,
    group: Group,
    total: u32,
}

#[derive(Clone, Copy, Default)]
struct Group([Cell; 8], usize);

impl Group {
    fn cells(&self) -> &[Cell] {
        &self.0[..self.1]
    }

    fn push(&mut self, cell: Cell) {
        self.0[self.1] = cell;
        self.1 += 1;
    }

    /// Those that the `rune` counts too, and the others.
    fn split(&self, rune: Cell) -> (Self, Self) {
        let (mut shared, mut own) = (Self::default(), Self::default());
        for &cell in self.cells() {
            if cell.touches(rune) { shared.push(cell) } else { own.push(cell) }
        }
        (shared, own)
    }
}

/// What is left of `total` after each of `sums`.
fn remainders(total: u32, sums: Sums) -> Sums {
    sums.reverse_bits().checked_shr(127_u32.saturating_sub(total)).unwrap_or(0)
}

#[derive(Clone, Debug)]
pub struct Knowledge {
    /// For a chest that is gone, what it held. Nothing else is ever added to a cell's.
    pub options: Grid<Options>,
    pub is_closed: Grid<bool>,
    pub(super) has_changed: bool,
}

impl Knowledge {
    pub fn new(chests: impl IntoIterator<Item = Cell>) -> Self {
        let mut knowledge = Self {
            options: Grid::of(Options::HARMLESS),
            is_closed: Grid::default(),
            has_changed: false,
        };
        for cell in chests {
            (knowledge.options[cell], knowledge.is_closed[cell]) = (Options::ALL, true);
        }
        knowledge
    }

    /// The chest in `cell` is gone.
    pub fn see(&mut self, cell: Cell, find: Find) {
        (self.options[cell], self.is_closed[cell]) = (Options::of(find), false);
    }

    /// Rules out all but `allowed` for the closed chest in `cell`, if there is one.
    pub fn narrow(&mut self, cell: Cell, allowed: Options) {
        let left = self.options[cell] & allowed;
        // Only a handmade floor, which need not keep the enemies' habits, can leave nothing.
        if self.is_closed[cell] && left != self.options[cell] && left != Options::NONE {
            (self.options[cell], self.has_changed) = (left, true);
        }
    }

    /// Goes on until nothing more follows.
    pub fn deduce(
        &mut self,
        layout: &Layout,
        clues: &[Clue],
        hidden: &Hidden,
        reasoning: Reasoning,
    ) {
        let dangers = hidden.dangers();
        loop {
            self.has_changed = false;
            self.count(layout, hidden);
            if reasoning.knows_habits {
                self.follow_habits(layout, hidden);
            }
            let sums = [
                (&BOMBS, self.sums(clues, &BOMBS, |_, bombs, _| Some(bombs))),
                (&dangers, self.sums(clues, &dangers, |danger, _, _| Some(danger))),
                (&ENEMIES, self.sums(clues, &ENEMIES, |_, _, enemies| enemies)),
            ];
            for (weights, sums) in &sums {
                sums.iter().for_each(|sum| {
                    self.fit(&sum.group, weights, Sums::from(1_u8).unbounded_shl(sum.total))
                });
            }
            if reasoning.combines && !self.has_changed {
                sums.iter().for_each(|(weights, sums)| self.combine(sums, weights));
            }
            if !self.has_changed {
                return;
            }
        }
    }

    /// Once all of a kind are accounted for, no other chest holds one.
    fn count(&mut self, layout: &Layout, hidden: &Hidden) {
        let mut settled = [0; BOMBS.len()];
        for &cell in layout
            .cells
            .iter()
            .filter(|&&cell| self.is_closed[cell] && self.options[cell].is_settled())
        {
            settled[self.options[cell].place()] += 1;
        }
        let open = (!Options::HARMLESS).those_that(|one| settled[one.place()] < hidden.count(one));
        for &cell in &layout.cells {
            if !self.options[cell].is_settled() {
                self.narrow(cell, open | Options::HARMLESS);
            }
        }
    }

    fn sums(
        &self,
        clues: &[Clue],
        weights: &Weights,
        total: fn(u32, u32, Option<u32>) -> Option<u32>,
    ) -> Vec<Sum> {
        let sum = |&(rune, reading): &Clue| {
            let Reading::Legible { danger, bombs, enemies } = reading else { return None };
            let mut sum =
                Sum { rune, group: Group::default(), total: total(danger, bombs, enemies)? };
            for cell in rune.around().filter(|&cell| self.is_closed[cell]) {
                match self.reach(1, cell, weights) {
                    only if only.is_power_of_two() => {
                        sum.total = sum.total.checked_sub(only.trailing_zeros())?
                    }
                    _ => sum.group.push(cell),
                }
            }
            (sum.group.1 > 0).then_some(sum)
        };
        clues.iter().filter_map(sum).collect()
    }

    /// The sums that the chest in `cell` can make with any of `sums`.
    fn reach(&self, sums: Sums, cell: Cell, weights: &Weights) -> Sums {
        self.options[cell].each().fold(0, |all, one| all | sums << weights[one.place()])
    }

    fn sums_of(&self, group: &Group, weights: &Weights) -> Sums {
        group.cells().iter().fold(1, |sums, &cell| self.reach(sums, cell, weights))
    }

    /// Leaves each chest of `group` only what lets them all add up to one of `totals`.
    fn fit(&mut self, group: &Group, weights: &Weights, totals: Sums) {
        let mut before = [1; 9];
        for (place, &cell) in group.cells().iter().enumerate() {
            before[place + 1] = self.reach(before[place], cell, weights);
        }
        // From the last chest back: the sums that those before it may have come to.
        let mut wanted = totals;
        for (place, &cell) in group.cells().iter().enumerate().rev() {
            let fits = |one: Options| wanted >> weights[one.place()] & before[place] != 0;
            self.narrow(cell, self.options[cell].those_that(fits));
            wanted =
                self.options[cell].each().fold(0, |all, one| all | wanted >> weights[one.place()]);
        }
    }

    /// What two runes share must suit both.
    fn combine(&mut self, sums: &[Sum], weights: &Weights) {
        for (place, one) in sums.iter().enumerate() {
            let is_near = |other: &&Sum| (one.rune.vector() - other.rune.vector()).abs().max() <= 2;
            for other in sums[..place].iter().filter(is_near) {
                let ((shared, ones), (_, others)) =
                    (one.group.split(other.rune), other.group.split(one.rune));
                if shared.1 == 0 {
                    continue;
                }
                let between = self.sums_of(&shared, weights)
                    & remainders(one.total, self.sums_of(&ones, weights))
                    & remainders(other.total, self.sums_of(&others, weights));
                self.fit(&shared, weights, between);
                self.fit(&ones, weights, remainders(one.total, between));
                self.fit(&others, weights, remainders(other.total, between));
            }
        }
    }
}
