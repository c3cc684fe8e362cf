//! Cells and directions. (0,0) is the top left; x grows to the right and y downwards.

use super::prelude::*;
use fyrox::core::math::Rect;
use std::{fmt, str::FromStr};

/// In the order of the hero's sprite sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    #[default]
    Down,
    Up,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Down, Self::Up, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// Sorts in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    pub y: i32,
    pub x: i32,
}

impl Cell {
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::Down => Self::new(self.x, self.y + 1),
            Direction::Up => Self::new(self.x, self.y - 1),
            Direction::Left => Self::new(self.x - 1, self.y),
            Direction::Right => Self::new(self.x + 1, self.y),
        }
    }

    #[inline]
    pub fn sides(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// This cell and the eight around it.
    pub fn block(self) -> impl Iterator<Item = Self> {
        (-1..=1).flat_map(move |y| (-1..=1).map(move |x| Self::new(self.x + x, self.y + y)))
    }

    /// The same, less this cell.
    pub fn around(self) -> impl Iterator<Item = Self> {
        const WAYS: [(i32, i32); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        WAYS.into_iter().map(move |(x, y)| Self::new(self.x + x, self.y + y))
    }

    /// Whether `other` is in this cell's [`block`](Self::block).
    pub fn touches(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }

    /// Which of its sides `other` is, if it is one.
    pub fn way_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(way) == other)
    }

    /// How many steps lie between the two, across open floor.
    pub fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    pub fn vector(self) -> Vector2<i32> {
        Vector2::new(self.x, self.y)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "({},{})", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = &'static str;

    /// Reads `3,4`, with or without brackets.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (x, y) = text.trim().trim_matches(['(', ')']).split_once(',').unwrap_or_default();
        let numbers = x.trim().parse().ok().zip(y.trim().parse().ok());
        numbers.map(|(x, y)| Self::new(x, y)).ok_or("give a column and a row, such as 3,4")
    }
}

/// Where the middle of cell (0,0) lies in the world, whose axes point left and up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Origin(pub Vector2<f32>);

impl Origin {
    /// The point of the world that is `cells` right of and below the origin.
    pub fn to_world(self, cells: Vector2<f32>) -> Vector2<f32> {
        self.0 - cells
    }

    pub fn middle_of(self, cell: Cell) -> Vector2<f32> {
        self.to_world(cell.vector().cast())
    }

    /// The cells from one corner to the other.
    pub fn area(self, top_left: Cell, bottom_right: Cell) -> Rect<f32> {
        Rect::from_points(self.middle_of(top_left), self.middle_of(bottom_right)).inflate(0.5, 0.5)
    }

    pub fn cell_at(self, world: Vector2<f32>) -> Cell {
        let nearest = (self.0 - world).map(|cells| cells.round().clamp(-1e6, 1e6) as i32);
        Cell::new(nearest.x, nearest.y)
    }
}
