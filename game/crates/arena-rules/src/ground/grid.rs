//! A set of a map's cells, one bit each.

use crate::prelude::*;
use std::cmp::Ordering;

/// A row is read this many cells at a time.
const WINDOW: i32 = 56;

#[derive(Clone, Debug)]
pub struct Grid {
    side: i32,
    /// Row by row, with padding so that eight bytes can be read from anywhere.
    bytes: Vec<u8>,
}

impl Grid {
    pub fn empty(side: i32) -> Self {
        Self { side, bytes: vec![0; (side * side) as usize / 8 + 8] }
    }

    pub fn has(&self, cell: Cell) -> bool {
        cell.index(self.side).is_some_and(|bit| self.bytes[bit / 8] >> (bit % 8) & 1 == 1)
    }

    /// Does nothing outside the map.
    pub fn set(&mut self, cell: Cell, present: bool) {
        if let Some(bit) = cell.index(self.side) {
            let byte = &mut self.bytes[bit / 8];
            *byte = *byte & !(1 << (bit % 8)) | u8::from(present) << (bit % 8);
        }
    }

    /// Whether `test` holds for all of its cells in the rectangle with these opposite corners,
    /// which may be [`WINDOW`] cells wide.
    pub fn all_between(&self, one: Cell, other: Cell, mut test: impl FnMut(Cell) -> bool) -> bool {
        let (left, right) = (one.x.min(other.x).max(0), one.x.max(other.x).min(self.side - 1));
        let (top, bottom) = (one.y.min(other.y).max(0), one.y.max(other.y).min(self.side - 1));
        debug_assert!((0..WINDOW).contains(&(right - left)));
        for y in top..bottom + 1 {
            let first = (y * self.side + left) as usize;
            let bytes = self.bytes[first / 8..].first_chunk().expect("the bytes are padded");
            let mut row = u64::from_le_bytes(*bytes) >> (first % 8) & ((2 << (right - left)) - 1);
            while row != 0 {
                if !test(Cell { x: left + row.trailing_zeros() as i32, y }) {
                    return false;
                }
                row &= row - 1;
            }
        }
        true
    }

    /// Whether the line between two points touches none of its cells, not even at a corner.
    ///
    /// A point stands for the middle of its unit square, so no line runs along a cell's side.
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        let (mut cell, goal, way) = (from.cell(), to.cell(), to - from);
        let (right, down) = (way.x.signum(), way.y.signum());
        let (width, height) = (i64::from(way.x.abs()), i64::from(way.y.abs()));
        let halves_to_side = |place: i32, sign: i32| {
            let behind = 2 * place.rem_euclid(CELL) + 1;
            i64::from(if sign > 0 { 2 * CELL - behind } else { behind })
        };
        // Negative while the line meets the next column before the next row.
        let mut lead =
            halves_to_side(from.x, right) * height - halves_to_side(from.y, down) * width;
        while !self.has(cell) {
            if cell == goal {
                return true;
            }
            let order = lead.cmp(&0);
            if order == Ordering::Equal
                && (self.has(cell.shifted(right, 0)) || self.has(cell.shifted(0, down)))
            {
                return false;
            }
            if order.is_le() {
                cell.x += right;
                lead += i64::from(2 * CELL) * height;
            }
            if order.is_ge() {
                cell.y += down;
                lead -= i64::from(2 * CELL) * width;
            }
        }
        false
    }
}
