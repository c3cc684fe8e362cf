//! Walks measured without the generator's method: straight lines from corner to corner.

use arena_rules::{Cell, Map};
use std::{cmp::Reverse, collections::BinaryHeap};

/// In cells, from one start to every cell.
pub struct Walks {
    side: i32,
    lengths: Vec<f64>,
}

impl Walks {
    /// Any-angle search: a cell inherits its neighbour's last corner if it can see that corner.
    pub fn new(map: &Map, start: Cell) -> Self {
        let index = |cell: Cell| (cell.y * map.side + cell.x) as usize;
        let mut lengths = vec![f64::INFINITY; map.tiles.len()];
        let mut open = BinaryHeap::from([Reverse((0, start, start))]);
        lengths[index(start)] = 0.0;
        while let Some(Reverse((bits, cell, corner))) = open.pop() {
            if f64::from_bits(bits) > lengths[index(cell)] {
                continue;
            }
            for next in around(cell, 1).filter(|&next| is_open(map, cell, next)) {
                let via = |from: Cell| lengths[index(from)] + apart(from, next);
                if via(corner) >= lengths[index(next)] {
                    continue;
                }
                let corner = if is_open(map, corner, next) { corner } else { cell };
                let length = via(corner);
                if length < lengths[index(next)] {
                    lengths[index(next)] = length;
                    open.push(Reverse((length.to_bits(), next, corner)));
                }
            }
        }
        Self { side: map.side, lengths }
    }

    pub fn to(&self, cell: Cell) -> f64 {
        self.lengths[(cell.y * self.side + cell.x) as usize]
    }
}

/// Whether a player, 0.7 cells wide, can walk straight from one middle to the other.
fn is_open(map: &Map, from: Cell, to: Cell) -> bool {
    let steps = (apart(from, to) * 3.0).ceil().max(1.0);
    (0..=steps as i32).all(|step| {
        let mix = |from, to| f64::from(from) + f64::from(to - from) * f64::from(step) / steps + 0.5;
        let (x, y) = (mix(from.x, to.x), mix(from.y, to.y));
        [(-0.3, -0.3), (0.3, -0.3), (-0.3, 0.3), (0.3, 0.3)].iter().all(|(right, down)| {
            !map.tile(Cell { x: (x + right) as i32, y: (y + down) as i32 }).is_obstacle()
        })
    })
}

pub fn apart(one: Cell, other: Cell) -> f64 {
    f64::from((one.x - other.x).pow(2) + (one.y - other.y).pow(2)).sqrt()
}

/// The square that reaches `span` cells from `middle`.
pub fn around(middle: Cell, span: i32) -> impl Iterator<Item = Cell> {
    let row = move |y| (-span..=span).map(move |x| Cell { x: middle.x + x, y: middle.y + y });
    (-span..=span).flat_map(row)
}
