//! Places and directions in whole numbers, so that every machine plays the same match.

use serde::{Deserialize, Serialize};

/// The side of a cell, in the units of a [`Point`] and of every distance.
pub const CELL: i32 = 1024;

/// A place or an offset. (0, 0) is the map's top left corner; x grows to the right, y downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// A square of the map.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[allow(missing_docs)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

/// A direction, in 65,536ths of a turn from the right. A quarter turn points down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Angle(pub u16);

impl Point {
    /// The cell that holds it.
    pub const fn cell(self) -> Cell {
        Cell { x: self.x.div_euclid(CELL), y: self.y.div_euclid(CELL) }
    }
}

impl Cell {
    /// Its middle.
    pub const fn center(self) -> Point {
        Point { x: self.x * CELL + CELL / 2, y: self.y * CELL + CELL / 2 }
    }
}
