//! Where the chests stand: the first two guarantees.

use super::Unfair;
use crate::escape::{
    board::Board,
    grid::{Cell, Direction},
    plan::Plan,
};
use dice::Dice;
use pathfinding::prelude::bfs_reach;
use std::collections::{BTreeSet, HashSet};

/// The dealer gives up once its attempts have tried this many cells, or made `MOST_ATTEMPTS`.
const MOST_CELLS_TRIED: usize = 200_000;
const MOST_ATTEMPTS: usize = 200;

/// The placed chests, and as many scattered ones as the deck has left.
pub fn chest_cells(plan: &Plan, dice: &mut Dice) -> Result<BTreeSet<Cell>, Unfair> {
    let wanted = plan.deck.size() as usize;
    if plan.placed.len() > wanted {
        return Err(Unfair::MorePlacedThanDealt { placed: plan.placed.len(), deck: wanted });
    }
    let placed = Layout::of_placed_chests(plan)?;
    let reachable = placed.reachable();
    let mut candidates: Vec<_> =
        plan.board.cells().filter(|cell| reachable.contains(cell)).collect();
    let mut fitted = 0;
    for _ in 0..(MOST_CELLS_TRIED / candidates.len()).clamp(1, MOST_ATTEMPTS) {
        dice.shuffle(&mut candidates);
        let mut layout = placed.clone();
        for &cell in &candidates {
            if layout.chests.len() < wanted {
                layout.add_if_fair(cell);
            }
        }
        if layout.chests.len() == wanted {
            return Ok(layout.chests);
        }
        fitted = fitted.max(layout.chests.len());
    }
    Err(Unfair::NoRoom { fitted, wanted })
}

#[derive(Clone)]
struct Layout<'a> {
    plan: &'a Plan,
    /// The board with the door's and the chests' cells made solid.
    open: Board,
    chests: BTreeSet<Cell>,
}

impl<'a> Layout<'a> {
    fn of_placed_chests(plan: &'a Plan) -> Result<Self, Unfair> {
        let chests: BTreeSet<_> = plan.placed.keys().copied().collect();
        let mut open = (*plan.board).clone();
        for &cell in chests.iter().chain([&plan.door]) {
            open.set_floor(cell, false);
        }
        let layout = Self { plan, open, chests };
        layout.chests.iter().try_for_each(|&chest| layout.check_space(chest))?;
        layout.check_reach()?;
        Ok(layout)
    }

    fn add_if_fair(&mut self, cell: Cell) {
        if cell == self.plan.hero || self.check_space(cell).is_err() {
            return;
        }
        self.chests.insert(cell);
        self.open.set_floor(cell, false);
        if self.check_reach().is_err() {
            self.chests.remove(&cell);
            self.open.set_floor(cell, true);
        }
    }

    /// Checking one chest is enough: if it blocked another's step back, that one would block its.
    fn check_space(&self, chest: Cell) -> Result<(), Unfair> {
        if chest.block().any(|near| near != chest && self.chests.contains(&near)) {
            return Err(Unfair::Touching(chest));
        }
        for direction in Direction::ALL {
            let from = chest.step(direction);
            if self.open.is_floor(from) && !self.open.is_floor(from.step(direction)) {
                return Err(Unfair::NoStepBack { chest, from });
            }
        }
        Ok(())
    }

    fn reachable(&self) -> HashSet<Cell> {
        bfs_reach(self.plan.hero, |&cell| self.open.exits(cell)).collect()
    }

    fn check_reach(&self) -> Result<(), Unfair> {
        let reachable = self.reachable();
        let out_of_reach = |cell: &Cell| !cell.sides().iter().any(|side| reachable.contains(side));
        if out_of_reach(&self.plan.door) {
            return Err(Unfair::DoorOutOfReach(self.plan.door));
        }
        self.chests
            .iter()
            .copied()
            .find(out_of_reach)
            .map_or(Ok(()), |chest| Err(Unfair::ChestOutOfReach(chest)))
    }
}
