//! A team's memory of the ground.

use crate::{Cell, Tile};
use serde::{Deserialize, Serialize};

/// The cells of which a team has ever seen a part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chart {
    side: i32,
    tiles: Vec<Option<Tile>>,
    known: u32,
}

impl Chart {
    /// Of the map, in cells.
    pub fn side(&self) -> i32 {
        self.side
    }

    /// None if never seen, or outside the map.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        let inside = (0..self.side).contains(&cell.x) && (0..self.side).contains(&cell.y);
        inside.then(|| self.tiles[(cell.y * self.side + cell.x) as usize])?
    }

    /// How many cells it has. It changes whenever the chart does.
    pub fn known(&self) -> u32 {
        self.known
    }
}
