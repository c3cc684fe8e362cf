//! How far it is on foot from one place to every other.

use super::Canvas;
use crate::prelude::*;

/// What one step along the grid costs. Diagonal steps and knight's moves come near to straight
/// lines, which is how players walk: no direction is more than 3% too long.
const STRAIGHT: usize = 17;
const DIAGONAL: usize = 24;
const KNIGHT: usize = 38;

pub(super) struct Walks {
    side: i32,
    costs: Vec<u16>,
}

impl Walks {
    /// Dijkstra's search, with a bucket for each cost.
    pub fn new(canvas: &Canvas, from: Point) -> Self {
        let moves = moves(canvas.side as isize);
        let is_floor: Vec<bool> = canvas.tiles.iter().map(|tile| !tile.is_obstacle()).collect();
        // An obstacle seems to be reached already, which keeps the search out of it.
        let mut costs: Vec<u16> =
            is_floor.iter().map(|&floor| if floor { u16::MAX } else { 0 }).collect();
        let mut buckets = vec![Vec::new(); KNIGHT + 1];
        let source = canvas.index(from.cell());
        costs[source] = 0;
        buckets[0].push(source);
        let (mut cost, mut last) = (0, 0);
        while cost <= last {
            while let Some(index) = buckets[cost % (KNIGHT + 1)].pop() {
                if usize::from(costs[index]) != cost {
                    continue;
                }
                for &(step, past, price) in &moves {
                    let (next, total) = (index.wrapping_add_signed(step), cost + price);
                    if total < usize::from(costs[next])
                        && past.iter().all(|&past| is_floor[index.wrapping_add_signed(past)])
                    {
                        costs[next] = total as u16;
                        buckets[total % (KNIGHT + 1)].push(next);
                        last = last.max(total);
                    }
                }
            }
            cost += 1;
        }
        Self { side: canvas.side, costs }
    }

    /// To a place on the floor.
    pub fn to(&self, place: Point) -> i32 {
        let cell = place.cell();
        i32::from(self.costs[(cell.y * self.side + cell.x) as usize]) * CELL / STRAIGHT as i32
    }
}

/// Each move as a change of index, with the two cells that it brushes past and its cost.
fn moves(side: isize) -> Vec<(isize, [isize; 2], usize)> {
    let mut moves = Vec::new();
    for (ahead, aside) in [(1, side), (side, -1), (-1, -side), (-side, 1)] {
        moves.push((ahead, [ahead, ahead], STRAIGHT));
        moves.push((ahead + aside, [ahead, aside], DIAGONAL));
        moves.push((2 * ahead + aside, [ahead, ahead + aside], KNIGHT));
        moves.push((2 * ahead - aside, [ahead, ahead - aside], KNIGHT));
    }
    moves
}
