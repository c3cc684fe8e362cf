//! The floor and walls of a level.

use super::grid::{Cell, Origin};
use fyrox::{
    core::{ImmutableString, algebra::Vector2},
    scene::tilemap::{TileMap, tileset::TileSetPropertyValue},
};

/// Cells along one side.
const LARGEST_SIDE: i64 = 512;
/// The tile set's integer property that is 0 on floor.
const SOLID: &str = "Solid";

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

    /// The smallest board that holds all the painted tiles, and its place in the world.
    pub fn read(map: &TileMap) -> Result<(Self, Origin), String> {
        let painted = (*map.bounding_rect()).ok_or("no tiles are painted")?;
        if i64::from(painted.size.max()) > LARGEST_SIDE {
            return Err(format!("the painted tiles span more than {LARGEST_SIDE} cells"));
        }
        let top_left = painted.position + Vector2::new(0, painted.h() - 1);
        let corner = map.grid_to_world(top_left).xy();
        let diagonal = map.grid_to_world(top_left + Vector2::new(1, 1)).xy() - corner;
        if (diagonal - Vector2::new(-1.0, 1.0)).norm() > 0.001 {
            return Err("the tile map must not be scaled or rotated".into());
        }
        let property = ImmutableString::new(SOLID);
        let solidity = |tile| map.tile_property_value_by_name(tile, &property);
        if !matches!(solidity(top_left), Ok(TileSetPropertyValue::I32(_))) {
            return Err(format!(
                "the tile map needs a tile set with an integer property named {SOLID}"
            ));
        }
        let board = Self::from_fn(painted.w(), painted.h(), |cell| {
            let tile = top_left + Vector2::new(cell.x, -cell.y);
            map.tile_handle(tile).is_some()
                && matches!(solidity(tile), Ok(TileSetPropertyValue::I32(0)))
        });
        Ok((board, Origin(corner + diagonal / 2.0)))
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let inside = (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y);
        inside.then(|| (cell.y * self.width + cell.x) as usize)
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
