//! The tile map, and where the hero can get to on it.

use super::prelude::*;
use fyrox::{
    core::ImmutableString,
    scene::tilemap::{TileMap, tileset::TileSetPropertyValue},
};

/// Cells along one side.
pub const LARGEST_SIDE: i32 = 512;
/// The tile set's integer property that is 0 on floor.
const SOLID: &str = "Solid";
/// With several tile maps, this one is the board and the rest are decoration.
const BOARD_NAME: &str = "Board";

pub struct Ground {
    pub node: Handle<Node>,
    pub board: Arc<Board>,
    pub origin: Origin,
    /// The tile map's own name for cell (0,0).
    top_left: Vector2<i32>,
    /// Floor that the hero cannot walk to.
    pub unreachable: Vec<Cell>,
}

impl Ground {
    pub fn read(graph: &Graph, problems: &mut Vec<Problem>) -> Option<Self> {
        let maps: Vec<_> = graph.linear_iter().filter_map(|node| node.cast::<TileMap>()).collect();
        let named = maps.iter().find(|map| map.name().trim().eq_ignore_ascii_case(BOARD_NAME));
        let (([map], _) | (_, Some(map))) = (&maps[..], named) else {
            let fix = match maps.len() {
                0 => "add one".into(),
                _ => format!("name the one with the walls \"{BOARD_NAME}\""),
            };
            let fault = format!("the level has {} tile maps", maps.len());
            problems.push(Problem::error(Handle::NONE, fault, fix));
            return None;
        };
        let ground = Self::of_map(map).map_err(|problem| problems.push(problem)).ok()?;
        let is_painted = |cell| map.tile_handle(ground.tile(cell)).is_some();
        let is_open =
            |&cell: &Cell| ground.board.is_floor(cell) && !cell.sides().into_iter().all(is_painted);
        let open: Vec<_> = ground.board.cells().filter(is_open).collect();
        if !open.is_empty() {
            let fault = format!("the border is open at {}", name_cells(&open));
            problems.push(Problem::error(ground.node, fault, "paint wall around the floor"));
        }
        Some(ground)
    }

    fn of_map(map: &TileMap) -> Result<Self, Problem> {
        let node = map.handle();
        let refuse = |fault: &str, fix: &str| {
            Problem::error(node, format!("\"{}\" {fault}", map.name()), fix)
        };
        let (first, last) =
            painted_corners(map).ok_or_else(|| refuse("has no tiles", "paint a room"))?;
        let size = last.cast::<i64>() - first.cast::<i64>() + Vector2::new(1, 1);
        let is_far_out = first.min() < -(1 << 20) || last.max() > 1 << 20;
        if size.max() > LARGEST_SIDE.into() || is_far_out {
            let fault = format!("spans more than {LARGEST_SIDE} cells");
            return Err(refuse(&fault, "erase the tiles furthest out"));
        }
        let top_left = Vector2::new(first.x, last.y);
        let corner = map.grid_to_world(top_left).xy();
        let diagonal = map.grid_to_world(top_left + Vector2::new(1, 1)).xy() - corner;
        if !(diagonal - Vector2::new(-1.0, 1.0)).iter().all(|error| error.abs() < 0.001) {
            return Err(refuse("is scaled or rotated", "reset its scale and rotation"));
        }
        let property = ImmutableString::new(SOLID);
        let solidity = |tile| map.tile_property_value_by_name(tile, &property);
        if !matches!(solidity(top_left), Ok(TileSetPropertyValue::I32(_))) {
            let fix = format!("give it a tile set with an integer property named {SOLID}");
            return Err(refuse("cannot tell floor from wall", &fix));
        }
        let board = Board::from_fn(size.x as i32, size.y as i32, |cell| {
            let tile = top_left + Vector2::new(cell.x, -cell.y);
            map.tile_handle(tile).is_some()
                && matches!(solidity(tile), Ok(TileSetPropertyValue::I32(0)))
        });
        let origin = Origin(corner + diagonal / 2.0);
        Ok(Self { node, board: Arc::new(board), origin, top_left, unreachable: Vec::new() })
    }

    /// The tile map's own name for `cell`.
    pub fn tile(&self, cell: Cell) -> Vector2<i32> {
        self.top_left + Vector2::new(cell.x, -cell.y)
    }

    pub fn explore_from(
        &mut self,
        hero: Cell,
        portals: &BTreeMap<Cell, Cell>,
        problems: &mut Vec<Problem>,
    ) {
        let reachable = self.board.region_of(hero, portals);
        let is_cut_off = |&cell: &Cell| self.board.is_floor(cell) && !reachable.is_floor(cell);
        self.unreachable = self.board.cells().filter(is_cut_off).collect();
        if !self.unreachable.is_empty() {
            let fault =
                format!("the hero cannot reach the floor at {}", name_cells(&self.unreachable));
            let fix = "open a way to it, or paint it as wall";
            problems.push(Problem::warning(self.node, fault, fix));
        }
    }
}

/// The least and the greatest position of a tile.
fn painted_corners(map: &TileMap) -> Option<(Vector2<i32>, Vector2<i32>)> {
    let tiles = map.tiles()?.data_ref();
    let corners = tiles.as_loaded_ref()?.iter().map(|(tile, _)| (tile, tile));
    corners.reduce(|(first, last), (tile, _)| (first.inf(&tile), last.sup(&tile)))
}

fn name_cells(cells: &[Cell]) -> String {
    match cells.len() {
        1 => cells[0].to_string(),
        count => format!("{} and {} more", cells[0], count - 1),
    }
}
