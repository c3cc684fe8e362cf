//! Whether the keys and the door can be had without a guess.
//!
//! It plays a hero with no boons, who knows no enemy's habits, and whose torch and health never end.
//! That hero touches a chest only when sure whether it is harmless.

use crate::escape::descent::{
    knowledge::{Clue, Knowledge, Reasoning},
    prelude::*,
};

const REASONING: Reasoning = Reasoning { combines: true, knows_habits: false };

struct Clearing<'a> {
    layout: &'a Layout,
    finds: Grid<Find>,
    is_open: Grid<bool>,
    knowledge: Knowledge,
}

pub fn can_be_reasoned_out(layout: &Layout, chests: &[(Cell, Find)]) -> bool {
    let (mut finds, mut is_open) = (Grid::default(), layout.is_ground.clone());
    for &(cell, find) in chests {
        (finds[cell], is_open[cell]) = (find, false);
    }
    let knowledge = Knowledge::new(chests.iter().map(|chest| chest.0));
    let mut floor = Clearing { layout, finds, is_open, knowledge };
    loop {
        let reached = floor.is_open.region_of(layout.start);
        if reached.has_a_side_of(layout.door)
            && chests.iter().all(|&(cell, find)| !find.has_a_key() || reached[cell])
        {
            return true;
        }
        let closed = || chests.iter().filter(|chest| !floor.is_open[chest.0]);
        let (hidden, clues) = (closed().map(|chest| chest.1).collect(), floor.clues());
        floor.knowledge.deduce(layout, &clues, &hidden, REASONING);
        let is_sure = |&cell: &Cell| {
            reached.has_a_side_of(cell) && floor.knowledge.options[cell].tells_the_verb()
        };
        let sure = Vec::from_iter(closed().map(|chest| chest.0).filter(is_sure));
        if sure.is_empty() {
            return false;
        }
        sure.into_iter().for_each(|cell| floor.clear(cell));
    }
}

impl Clearing<'_> {
    fn clues(&self) -> Vec<Clue> {
        let clue = |rune: Cell| {
            let mut closed =
                rune.around().filter(|&cell| self.knowledge.is_closed[cell]).peekable();
            closed.peek()?;
            Some((rune, Reading::of(closed.map(|cell| self.finds[cell].danger()).sum())))
        };
        self.layout
            .cells
            .iter()
            .filter(|&&cell| self.is_open[cell])
            .filter_map(|&cell| clue(cell))
            .collect()
    }

    /// An enemy there is killed, and a bomb goes off.
    fn clear(&mut self, cell: Cell) {
        if self.knowledge.is_closed[cell] {
            self.is_open[cell] = true;
            self.knowledge.see(cell, self.finds[cell]);
            if self.finds[cell] == Find::Bomb {
                cell.around().for_each(|near| self.clear(near));
            }
        }
    }
}
