//! How a creature or a boss finds its way round obstacles.

use super::Grid;
use crate::prelude::*;
use pathfinding::directed::astar::astar;

/// A search looks at no more cells than this, however large the map is.
const MOST_CELLS: u32 = 400;
const BETWEEN_SEARCHES: Ticks = Ticks(45);
const STRAIGHT: i32 = 5;
const DIAGONAL: i32 = 7;

#[derive(Clone, Debug, Default)]
pub struct Route {
    goal: Point,
    /// The cells to pass, the next one last. Empty when the way is straight.
    cells: Vec<Cell>,
    next_search: Ticks,
}

impl Route {
    /// Plans the way to `goal`. False if it has just searched and found none.
    pub fn plan(&mut self, shut: &Grid, from: Point, goal: Point, now: Ticks) -> bool {
        self.goal = goal;
        if shut.is_clear(from, goal) {
            self.cells.clear();
        } else if now >= self.next_search && self.is_stale(shut, from) {
            self.next_search = now + BETWEEN_SEARCHES;
            self.cells = search(shut, from.cell(), goal.cell()).unwrap_or_default();
            return !self.cells.is_empty();
        }
        true
    }

    fn is_stale(&self, shut: &Grid, from: Point) -> bool {
        let (Some(last), Some(next)) = (self.cells.first(), self.cells.last()) else { return true };
        !shut.is_clear(last.center(), self.goal) || !shut.is_clear(from, next.center())
    }

    /// Which way to walk now.
    pub fn heading(&mut self, from: Point) -> Angle {
        self.cells.pop_if(|next| next.center().is_within(from, CELL / 2));
        Angle::of(self.cells.last().map_or(self.goal, |next| next.center()) - from)
    }
}

fn search(shut: &Grid, from: Cell, goal: Cell) -> Option<Vec<Cell>> {
    let mut looked_at = 0;
    let steps = |&cell: &Cell| {
        looked_at += 1;
        let may_go_on = looked_at <= MOST_CELLS;
        let is_open = move |x, y| !shut.has(cell.shifted(x, y));
        [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]
            .into_iter()
            .filter(move |&(x, y)| may_go_on && is_open(x, y) && is_open(x, 0) && is_open(0, y))
            .map(move |(x, y)| (cell.shifted(x, y), if x * y == 0 { STRAIGHT } else { DIAGONAL }))
    };
    let least_cost = |cell: &Cell| {
        let (x, y) = ((goal.x - cell.x).abs(), (goal.y - cell.y).abs());
        STRAIGHT * x.max(y) + (DIAGONAL - STRAIGHT) * x.min(y)
    };
    let (path, _) = astar(&from, steps, least_cost, |&cell| cell == goal)?;
    Some(path.into_iter().skip(1).rev().collect())
}
