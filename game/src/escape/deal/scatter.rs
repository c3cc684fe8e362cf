//! Where the chests stand: the first two guarantees.

use super::{Plan, Unfair};
use crate::escape::rules::{link::portals, prelude::*};
use dice::Dice;
use std::rc::Rc;

const MOST_ATTEMPTS: usize = 200;
/// In cells looked at. It is counted, not timed, so that every machine gives up at the same point.
const MOST_EFFORT: usize = 30_000_000;
/// Trying a cell for a chest costs about as much as this many steps of a search.
const EFFORT_OF_A_TRY: usize = 20;

/// What is wrong with the places of the door and the designer's chests.
pub fn placement_faults(plan: &Plan) -> Vec<Unfair> {
    let layout = Layout::of_placed_chests(plan);
    let cramped = layout.chests.iter().filter_map(|&chest| layout.check_space(chest).err());
    layout.out_of_reach().chain(cramped).collect()
}

/// The placed chests, which have no faults, and as many scattered ones as the deck has left.
pub fn chest_cells(plan: &Plan, dice: &mut Dice) -> Result<BTreeSet<Cell>, Unfair> {
    let wanted = plan.deck.size() as usize;
    let placed = Layout::of_placed_chests(plan);
    let mut candidates: Vec<_> =
        plan.board.cells().filter(|&cell| placed.reachable.is_floor(cell)).collect();
    let (mut fitted, mut effort) = (0, 0);
    for _ in 0..MOST_ATTEMPTS {
        dice.shuffle(&mut candidates);
        let mut layout = placed.clone();
        for &cell in &candidates {
            if layout.chests.len() < wanted && effort < MOST_EFFORT {
                effort += layout.add_if_fair(cell);
            }
        }
        if layout.chests.len() == wanted {
            return Ok(layout.chests);
        }
        fitted = fitted.max(layout.chests.len());
        if effort >= MOST_EFFORT {
            break;
        }
    }
    Err(Unfair::NoRoom { fitted, wanted })
}

#[derive(Clone)]
struct Layout<'a> {
    plan: &'a Plan,
    /// The board with the cells of all that blocks for good made solid.
    open: Board,
    /// The part of `open` that the hero can walk to.
    reachable: Board,
    chests: BTreeSet<Cell>,
    /// The cells of the other placed things. No chest is put there, or has its step back there.
    taken: Rc<BTreeSet<Cell>>,
    portals: Rc<BTreeMap<Cell, Cell>>,
}

impl<'a> Layout<'a> {
    fn of_placed_chests(plan: &'a Plan) -> Self {
        let chests: BTreeSet<_> = plan.chests.keys().copied().collect();
        let mut open = (*plan.board).clone();
        let scripts =
            Vec::from_iter(plan.things.iter().filter_map(|it| Some((it.cell, it.script()?))));
        let obstacles = scripts.iter().filter(|(_, it)| it.blocks() && !it.can_be_cleared());
        let portals = Rc::new(portals(scripts.iter().map(|(cell, it)| (*cell, it.link()))));
        for &cell in chests
            .iter()
            .chain(plan.doors.iter().map(|door| &door.cell))
            .chain(obstacles.map(|(cell, _)| cell))
        {
            open.set_floor(cell, false);
        }
        let taken = Rc::new(plan.things.iter().map(|thing| thing.cell).collect());
        Self { plan, reachable: open.region_of(plan.hero, &portals), open, chests, taken, portals }
    }

    /// Returns the effort that it took.
    fn add_if_fair(&mut self, cell: Cell) -> usize {
        let is_taken = cell == self.plan.hero || self.taken.contains(&cell);
        if is_taken || !self.reachable.is_floor(cell) || self.check_space(cell).is_err() {
            return EFFORT_OF_A_TRY;
        }
        self.chests.insert(cell);
        self.open.set_floor(cell, false);
        if self.can_be_walked_around(cell)
            && !self.plan.doors.iter().any(|door| cell.touches(door.cell))
        {
            self.reachable.set_floor(cell, false);
            return EFFORT_OF_A_TRY;
        }
        let before = std::mem::replace(
            &mut self.reachable,
            self.open.region_of(self.plan.hero, &self.portals),
        );
        if self.out_of_reach().next().is_some() {
            self.chests.remove(&cell);
            self.open.set_floor(cell, true);
            self.reachable = before;
        }
        (self.open.width * self.open.height) as usize
    }

    /// Whether the floor in the ring around `chest` is in one piece. Such a chest cuts nothing
    /// off, which spares a search of the whole board.
    fn can_be_walked_around(&self, chest: Cell) -> bool {
        const RING: [(i32, i32); 8] =
            [(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)];
        let floor = RING.map(|(x, y)| self.open.is_floor(Cell::new(chest.x + x, chest.y + y)));
        (0..8).filter(|&index| floor[index] && !floor[(index + 1) % 8]).count() <= 1
    }

    /// Checking one chest is enough: if it blocked another's step back, that one would block its.
    fn check_space(&self, chest: Cell) -> Result<(), Unfair> {
        if chest.block().any(|near| near != chest && self.chests.contains(&near)) {
            return Err(Unfair::Touching(chest));
        }
        for direction in Direction::ALL {
            let (from, back) = (chest.step(direction), chest.step(direction).step(direction));
            if self.open.is_floor(from) && (!self.open.is_floor(back) || self.taken.contains(&back))
            {
                return Err(Unfair::NoStepBack { chest, from });
            }
        }
        Ok(())
    }

    fn out_of_reach(&self) -> impl Iterator<Item = Unfair> {
        let is_cut_off = |&cell: &Cell| self.reachable.exits(cell).next().is_none();
        let doors = self.plan.doors.iter().map(|door| door.cell).filter(is_cut_off);
        doors
            .map(Unfair::DoorOutOfReach)
            .chain(self.chests.iter().copied().filter(is_cut_off).map(Unfair::ChestOutOfReach))
    }
}
