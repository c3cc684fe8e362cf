//! The floor and walls of a level.

use super::prelude::*;
use std::collections::BTreeMap;
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub width: i32,
    pub height: i32,
    floor: Vec<bool>,
}

impl Board {
    pub fn from_fn(width: i32, height: i32, is_floor: impl FnMut(Cell) -> bool) -> Self {
        let empty = Self { width, height, floor: Vec::new() };
        Self { floor: empty.cells().map(is_floor).collect(), ..empty }
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| (cell.y * self.width + cell.x) as usize)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// This board with no floor but what can be walked to from `start`, and through `portals`.
    pub fn region_of(&self, start: Cell, portals: &BTreeMap<Cell, Cell>) -> Self {
        let mut region = Self { floor: vec![false; self.floor.len()], ..*self };
        let mut frontier = vec![start];
        while let Some(cell) = frontier.pop() {
            if self.is_floor(cell) && !region.is_floor(cell) {
                region.set_floor(cell, true);
                frontier.extend(cell.sides());
                frontier.extend(portals.get(&cell));
            }
        }
        region
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.floor[index])
    }

    pub fn set_floor(&mut self, cell: Cell, floor: bool) {
        if let Some(index) = self.index(cell) {
            self.floor[index] = floor;
        }
    }

    /// The floor beside `cell`.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        cell.sides().into_iter().filter(|&side| self.is_floor(side))
    }

    /// `.` for floor and `#` for anything else.
    pub fn rows(&self) -> Vec<String> {
        let sign = |&floor: &bool| if floor { '.' } else { '#' };
        self.floor.chunks(self.width as usize).map(|row| row.iter().map(sign).collect()).collect()
    }
}
