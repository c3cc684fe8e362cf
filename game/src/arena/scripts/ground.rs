//! The ground that is drawn: the chart, and paving in the bonfire's ring, since everyone sees who
//! stands there.

use arena_rules::{CELL, Cell, Chart, Place, Point, Tile, View};

/// Sides first, since they tell more about a cell than corners do.
pub const AROUND: [(i32, i32); 8] =
    [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

#[derive(Clone, Debug, PartialEq)]
pub struct Ground {
    pub chart: Chart,
    ring: Option<(Point, i32)>,
}

impl Ground {
    pub fn of(view: &View) -> Self {
        let ring = view.landmarks.iter().find_map(|landmark| match landmark.place {
            Place::Bonfire { ring } => Some((landmark.at, ring + CELL / 2)),
            _ => None,
        });
        Self { chart: view.chart.clone(), ring }
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        let is_in_ring = || self.ring.is_some_and(|(at, ring)| cell.center().is_within(at, ring));
        self.chart.tile(cell).or_else(|| is_in_ring().then_some(Tile::Paving))
    }

    /// Beside its edge the ground is taken to go on, so that it can fade out.
    pub fn guess(&self, cell: Cell) -> Option<Tile> {
        self.tile(cell).or_else(|| {
            let near =
                AROUND.iter().find_map(|(x, y)| self.tile(Cell { x: cell.x + x, y: cell.y + y }));
            near.map(|tile| if tile == Tile::Wall { Tile::Paving } else { tile })
        })
    }
}
