//! The cheapest way through chests and enemies to each cell.

use crate::escape::descent::prelude::*;
use pathfinding::prelude::dijkstra_all;
use std::collections::HashMap;

/// The search adds whole numbers.
const PARTS: f32 = 100.0;

/// None stands for all the floor that the hero can walk to.
pub struct Routes(HashMap<Option<Cell>, (Option<Cell>, u32)>);

impl Routes {
    pub fn new(layout: &Layout, reached: &Grid<bool>, cost: &Grid<f32>) -> Self {
        let is_beyond = |cell: &Cell| layout.is_ground[*cell] && !reached[*cell];
        let onward = |from: &Option<Cell>| {
            let cells = match from {
                None => Vec::from_iter(
                    layout
                        .cells
                        .iter()
                        .copied()
                        .filter(|it| is_beyond(it) && reached.has_a_side_of(*it)),
                ),
                Some(cell) => cell.sides().into_iter().filter(is_beyond).collect(),
            };
            cells.into_iter().map(|cell| (Some(cell), 1 + (cost[cell] * PARTS) as u32))
        };
        Self(dijkstra_all(&None, onward))
    }

    /// What it takes to get into `cell`, and the first cell on the way. None if the hero can walk there.
    pub fn to(&self, cell: Cell) -> Option<(f32, Cell)> {
        let way = std::iter::successors(Some(cell), |&cell| self.0.get(&Some(cell))?.0);
        Some((self.0.get(&Some(cell))?.1 as f32 / PARTS, way.last()?))
    }

    /// The same for the cheapest side of the door.
    pub fn to_the_door(&self, layout: &Layout, reached: &Grid<bool>) -> Option<(f32, Cell)> {
        let ways = layout.door.sides().into_iter().filter_map(|side| self.to(side));
        ways.filter(|_| !reached.has_a_side_of(layout.door))
            .min_by(|one, other| one.0.total_cmp(&other.0))
    }
}
