//! A value for each cell of a floor.

use crate::escape::rules::prelude::*;
use std::ops::{Index, IndexMut};

/// With its walls. More would not fit the screen.
pub const WIDEST: i32 = 19;
pub const TALLEST: i32 = 11;

/// All cells beyond the largest floor share one value.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T>([T; OUTSIDE + 1]);

const OUTSIDE: usize = (WIDEST * TALLEST) as usize;

#[inline]
fn place(Cell { x, y }: Cell) -> usize {
    if (0..WIDEST).contains(&x) && (0..TALLEST).contains(&y) {
        (y * WIDEST + x) as usize
    } else {
        OUTSIDE
    }
}

impl<T: Copy> Grid<T> {
    pub fn of(value: T) -> Self {
        Self([value; OUTSIDE + 1])
    }
}

impl<T: Copy + Default> Default for Grid<T> {
    fn default() -> Self {
        Self::of(T::default())
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[place(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[place(cell)]
    }
}

impl Grid<bool> {
    /// The cells of these that can be walked to from `start`, which is one of them.
    pub fn region_of(&self, start: Cell) -> Self {
        let (mut region, mut frontier) = (Self::default(), vec![start]);
        while let Some(cell) = frontier.pop() {
            if self[cell] && !std::mem::replace(&mut region[cell], true) {
                frontier.extend(cell.sides());
            }
        }
        region
    }

    pub fn has_a_side_of(&self, cell: Cell) -> bool {
        cell.sides().into_iter().any(|side| self[side])
    }
}
