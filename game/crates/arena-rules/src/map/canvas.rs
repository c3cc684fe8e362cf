//! Tiles in the making, and the brushes that paint them.

use crate::prelude::*;

/// A distance in tenths of a cell.
pub(super) const fn tenths(count: i32) -> i32 {
    count * CELL / 10
}

/// A number from `low` to `high`, which may be negative.
pub(super) fn between(dice: &mut Dice, low: i32, high: i32) -> i32 {
    low + dice.roll(0..=(high - low) as u32) as i32
}

/// `angle` turned clockwise by `parts` of a turn that is cut into `whole`.
pub(super) fn turned(angle: Angle, parts: i32, whole: i32) -> Angle {
    Angle(angle.0.wrapping_add((65_536 * parts / whole) as u16))
}

/// The point that lies `parts` in `whole` of the way.
pub(super) fn along(from: Point, to: Point, parts: i32, whole: i32) -> Point {
    let mix = |from: i32, to: i32| from + (to - from) * parts / whole;
    Point { x: mix(from.x, to.x), y: mix(from.y, to.y) }
}

/// A square of tiles whose outer two rows and columns no brush can open.
#[derive(Clone)]
pub(super) struct Canvas {
    pub side: i32,
    pub tiles: Vec<Tile>,
}

impl Canvas {
    const EDGE: i32 = 2;

    pub fn new(side: i32) -> Self {
        let mut canvas = Self { side, tiles: vec![Tile::Rock; (side * side) as usize] };
        canvas.fill(canvas.cells(), Tile::Grass);
        canvas
    }

    /// All that are not of the edge, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let inner = Self::EDGE..self.side - Self::EDGE;
        inner.clone().flat_map(move |y| inner.clone().map(move |x| Cell { x, y }))
    }

    pub fn index(&self, cell: Cell) -> usize {
        (cell.y * self.side + cell.x) as usize
    }

    fn is_inner(&self, cell: Cell) -> bool {
        let inner = Self::EDGE..self.side - Self::EDGE;
        inner.contains(&cell.x) && inner.contains(&cell.y)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        if self.is_inner(cell) { self.tiles[self.index(cell)] } else { Tile::Rock }
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        !self.tile(cell).is_obstacle()
    }

    pub fn is_clear(&self, at: Point, radius: i32) -> bool {
        disc(at, radius).all(|cell| self.is_floor(cell))
    }

    pub fn fill(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile) {
        self.replace(cells, |_| true, tile);
    }

    /// Turns the obstacles among `cells` into `floor`.
    pub fn clear(&mut self, cells: impl IntoIterator<Item = Cell>, floor: Tile) {
        self.replace(cells, Tile::is_obstacle, floor);
    }

    /// Paints those of `cells` whose tile is `old`.
    pub fn replace(
        &mut self,
        cells: impl IntoIterator<Item = Cell>,
        old: impl Fn(Tile) -> bool,
        new: Tile,
    ) {
        for cell in cells {
            let index = self.index(cell);
            if self.is_inner(cell) && old(self.tiles[index]) {
                self.tiles[index] = new;
            }
        }
    }
}
