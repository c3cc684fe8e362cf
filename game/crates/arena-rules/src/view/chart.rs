//! A team's memory of the ground.

use crate::prelude::*;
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
        self.tiles[cell.index(self.side)?]
    }

    /// Whether the cell is part of the map's edge, or outside it.
    #[inline]
    pub fn is_edge(&self, cell: Cell) -> bool {
        cell.is_edge(self.side)
    }

    /// Whether it is known to be an obstacle. Ground that has not been seen is taken to be open.
    #[inline]
    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.is_edge(cell) || self.tile(cell).is_some_and(Tile::is_obstacle)
    }

    /// How many cells it has. It changes whenever the chart does.
    pub fn known(&self) -> u32 {
        self.known
    }

    /// A chart of nothing yet.
    ///
    /// # Panics
    /// If no map can have that `side`: it must be from 0 to 512.
    pub fn blank(side: i32) -> Self {
        assert!((0..=Map::LARGEST_SIDE).contains(&side), "no map has a side of {side}");
        Self { side, tiles: vec![None; (side * side) as usize].into(), known: 0 }
    }

    /// Adds a cell, unless it is known already or outside the map.
    pub fn learn(&mut self, cell: Cell, tile: Tile) {
        if self.lacks(cell) {
            Arc::make_mut(&mut self.tiles)[(cell.y * self.side + cell.x) as usize] = Some(tile);
            self.known += 1;
        }
    }

    /// The cells that it has gained since it was `earlier`, row by row.
    pub fn learnt_since(&self, earlier: &Self) -> Vec<Cell> {
        let mut learnt = Vec::new();
        if self.known == earlier.known {
            return learnt;
        }
        let is_new = |(now, then): (&Option<Tile>, &Option<Tile>)| now.is_some() & then.is_none();
        let side = self.side.max(1) as usize;
        for (y, (now, then)) in (0..).zip(self.tiles.chunks(side).zip(earlier.tiles.chunks(side))) {
            let news = now.iter().zip(then).map(is_new);
            // Unlike `any`, this is vectorised, and most rows have nothing new.
            if news.clone().fold(false, |found, new| found | new) {
                learnt.extend((0..).zip(news).filter_map(|(x, new)| new.then_some(Cell { x, y })));
            }
        }
        learnt
    }

    /// Whether the cell is on the map, and has not been seen.
    #[inline]
    pub(crate) fn lacks(&self, cell: Cell) -> bool {
        cell.index(self.side).is_some_and(|index| self.tiles[index].is_none())
    }
}
