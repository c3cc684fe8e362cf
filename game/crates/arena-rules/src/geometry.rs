//! Places in whole numbers, so that every machine plays the same match.

use crate::prelude::*;
use std::ops::{Add, Sub};

/// The side of a cell, in the units of a [`Point`] and of every distance.
pub const CELL: i32 = 1024;

/// A place or an offset. (0, 0) is the map's top left corner; x grows to the right, y downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// A square of the map.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn cell(self) -> Cell {
        Cell { x: self.x.div_euclid(CELL), y: self.y.div_euclid(CELL) }
    }

    /// In a straight line, rounded down.
    pub fn distance(self, other: Self) -> i32 {
        self.distance_squared(other).isqrt() as i32
    }

    /// Whether `other` is at most `reach` away. Quicker than [`distance`](Self::distance).
    #[inline]
    pub fn is_within(self, other: Self, reach: i32) -> bool {
        self.distance_squared(other) <= i64::from(reach).pow(2)
    }

    #[inline]
    pub(crate) fn distance_squared(self, other: Self) -> i64 {
        (self - other).dot(self - other)
    }

    #[inline]
    pub(crate) fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// Positive if `other` points less than half a turn further round than this offset.
    #[inline]
    pub(crate) fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Cell {
    pub const fn center(self) -> Point {
        Point { x: self.x * CELL + CELL / 2, y: self.y * CELL + CELL / 2 }
    }

    pub(crate) const fn shifted(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }

    /// Its place in a square of `side` cells that is kept row by row. None outside it.
    #[inline]
    pub(crate) fn index(self, side: i32) -> Option<usize> {
        let inside = (0..side).contains(&self.x) && (0..side).contains(&self.y);
        inside.then(|| (self.y * side + self.x) as usize)
    }

    /// Whether it is part of the edge of such a square, or outside it.
    #[inline]
    pub(crate) fn is_edge(self, side: i32) -> bool {
        !((1..side - 1).contains(&self.x) && (1..side - 1).contains(&self.y))
    }

    /// The four that share a side with it.
    pub(crate) fn beside(self) -> [Self; 4] {
        [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(right, down)| self.shifted(right, down))
    }
}

/// The cells whose middles are within `radius` of `at`.
pub fn disc(at: Point, radius: i32) -> impl Iterator<Item = Cell> {
    let (middle, span) = (at.cell(), radius / CELL + 1);
    block(middle, span, span).filter(move |cell| cell.center().is_within(at, radius))
}

/// The cells up to `wide` to either side of `middle`, and up to `high` above and below it.
pub fn block(middle: Cell, wide: i32, high: i32) -> impl Iterator<Item = Cell> + Clone {
    let row = move |y| (middle.x - wide..=middle.x + wide).map(move |x| Cell { x, y });
    (middle.y - high..=middle.y + high).flat_map(row)
}
