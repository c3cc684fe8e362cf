//! A team's memory of the ground.

use crate::{Cell, Tile};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::sync::Arc;

/// The cells of which a team has ever seen a part. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    side: i32,
    /// Row by row. Views share it until it changes.
    tiles: Arc<[Option<Tile>]>,
    known: u32,
}

impl Chart {
    /// Of the map, in cells.
    pub fn side(&self) -> i32 {
        self.side
    }

    /// None if never seen, or outside the map.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.covers(cell).then(|| self.tiles[(cell.y * self.side + cell.x) as usize])?
    }

    /// How many cells it has. It changes whenever the chart does.
    pub fn known(&self) -> u32 {
        self.known
    }

    pub(crate) fn blank(side: i32) -> Self {
        Self { side, tiles: vec![None; (side * side) as usize].into(), known: 0 }
    }

    #[inline]
    pub(crate) fn covers(&self, cell: Cell) -> bool {
        (0..self.side).contains(&cell.x) && (0..self.side).contains(&cell.y)
    }

    /// `cell` must be on the map, and not yet known.
    pub(crate) fn learn(&mut self, cell: Cell, tile: Tile) {
        Arc::make_mut(&mut self.tiles)[(cell.y * self.side + cell.x) as usize] = Some(tile);
        self.known += 1;
    }
}

/// As its tiles alone, from which the rest follows.
impl Serialize for Chart {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tiles[..].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Chart {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tiles = Vec::<Option<Tile>>::deserialize(deserializer)?;
        let side = tiles.len().isqrt();
        if side * side != tiles.len() {
            return Err(de::Error::invalid_length(tiles.len(), &"a square number of tiles"));
        }
        let known = tiles.iter().flatten().count() as u32;
        Ok(Self { side: side as i32, tiles: tiles.into(), known })
    }
}
