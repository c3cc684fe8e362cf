//! Painting walls that join and floor that lies in their shadow, for the themes' tile sheets.

use super::prelude::*;
use fyrox::scene::tilemap::{TileDefinitionHandle, TileMap};

/// A place in a tile map, where y grows upwards.
type Spot = Vector2<i32>;

/// Clockwise from north. Bit n of a wall's mask says that neighbour n is wall too.
const AROUND: [(i32, i32); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
/// Places in a theme's sheet, counted along its rows of 16. The 47 walls come first, by rising mask.
const COLUMNS: i16 = 16;
const FACES: std::ops::Range<i16> = 48..54;
const TOPS: std::ops::Range<i16> = 54..58;
const FLOORS: std::ops::Range<i16> = 64..72;
const SHADED_FLOORS: std::ops::Range<i16> = 72..76;
const FACE_MASK: u8 = 0b1100_0111;
/// How far a wall shades the floor, in pixels.
const SHADOW: usize = 5;

/// What the panel paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// Solid, and joined to the walls around it.
    Wall,
    /// Free to walk on.
    Floor,
}

fn handle(index: i16) -> TileDefinitionHandle {
    TileDefinitionHandle::new(0, -1, index % COLUMNS, -1 - index / COLUMNS)
}

fn index(handle: TileDefinitionHandle) -> i16 {
    (-1_i16).saturating_sub(handle.tile.y).saturating_mul(COLUMNS).saturating_add(handle.tile.x)
}

/// A corner counts only between two sides.
fn canonical(mask: u8) -> u8 {
    mask & (0b0101_0101 | mask.rotate_left(1) & mask.rotate_right(1))
}

fn wall_masks() -> impl Iterator<Item = u8> {
    (0..=u8::MAX).filter(|&mask| canonical(mask) == mask)
}

/// None for obstacles, pools and paving, which painting leaves as they are unless it covers them.
fn terrain(index: i16) -> Option<Terrain> {
    match index {
        _ if (0..TOPS.end).contains(&index) => Some(Terrain::Wall),
        _ if (FLOORS.start..SHADED_FLOORS.end).contains(&index) => Some(Terrain::Floor),
        _ => None,
    }
}

/// The tile for `spot`. The `present` one stays if it is a variant of that.
pub fn tile(
    terrain: Terrain,
    spot: Spot,
    present: Option<i16>,
    is_wall: impl Fn(Spot) -> bool,
) -> TileDefinitionHandle {
    let walls = AROUND.map(|(x, y)| is_wall(spot + Spot::new(x, y)));
    let mask = canonical(walls.iter().rev().fold(0, |mask, &wall| mask << 1 | u8::from(wall)));
    let plain_wall = || wall_masks().take_while(|&other| other != mask).count() as i16;
    // Scattered by place, so that floors look uneven and painting twice changes nothing.
    let scatter =
        (spot.x.wrapping_mul(73_856_093) ^ spot.y.wrapping_mul(19_349_663)).rem_euclid(97) as i16;
    let keep =
        |variants: std::ops::Range<i16>| present.filter(|present| variants.contains(present));
    handle(match (terrain, walls) {
        (Terrain::Wall, _) if mask == FACE_MASK => keep(FACES).unwrap_or_else(plain_wall),
        (Terrain::Wall, _) if mask == u8::MAX => keep(TOPS).unwrap_or_else(plain_wall),
        (Terrain::Wall, _) => plain_wall(),
        // Light comes from the north-east.
        (Terrain::Floor, [true, _, false, ..]) => SHADED_FLOORS.start,
        (Terrain::Floor, [false, _, true, ..]) => SHADED_FLOORS.start + 1,
        (Terrain::Floor, [true, _, true, ..]) => SHADED_FLOORS.start + 2,
        (Terrain::Floor, [false, true, false, ..]) => SHADED_FLOORS.start + 3,
        (Terrain::Floor, _) => {
            keep(FLOORS).unwrap_or(FLOORS.start + if scatter < 48 { scatter % 8 } else { 0 })
        }
    })
}

/// How a tile of a theme's sheet is seen.
pub struct Look {
    /// It is a wall with floor below it.
    pub shows_its_face: bool,
    /// Of floor: whether a wall shades its top edge, its right edge, or only the corner between.
    shadows: [bool; 3],
}

impl Look {
    pub fn is_shaded_at(&self, (x, y): (usize, usize)) -> bool {
        let (is_at_the_top, is_at_the_right) = (y < SHADOW, x >= PIXELS_PER_UNIT as usize - SHADOW);
        [is_at_the_top, is_at_the_right, is_at_the_top && is_at_the_right]
            .into_iter()
            .zip(self.shadows)
            .any(|it| it == (true, true))
    }
}

/// The place of each tile of that `terrain` in a theme's sheet.
pub fn tiles_of(wanted: Terrain) -> impl Iterator<Item = (usize, Look)> {
    (0..SHADED_FLOORS.end).filter(move |&index| terrain(index) == Some(wanted)).map(|index| {
        let has_floor_below =
            wall_masks().nth(index as usize).is_some_and(|mask| mask & 1 << 4 == 0);
        let shaded = index - SHADED_FLOORS.start;
        let shadows = [shaded == 0 || shaded == 2, shaded == 1 || shaded == 2, shaded == 3];
        (
            index as usize,
            Look { shows_its_face: has_floor_below || FACES.contains(&index), shadows },
        )
    })
}

/// What a stroke puts in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// The tile that fits there.
    Terrain(Terrain),
    /// Exactly this, such as a pillar.
    Tile(TileDefinitionHandle),
    /// Plain floor, or nothing where no floor is near.
    Erased,
}

impl LevelCheck {
    /// What would paint the tile of `map`, the board, at a `point` of the world.
    pub fn paint_at(&self, map: &TileMap, point: Vector2<f32>) -> Option<Paint> {
        let ground = self.ground.as_ref()?;
        let tile = map.tile_handle(ground.tile(ground.origin.cell_at(point)))?;
        Some(terrain(index(tile)).map_or(Paint::Tile(tile), Paint::Terrain))
    }

    /// The tiles to set in `map` to paint these points of the world. Floor painted beyond the room
    /// gets a wall around it.
    pub fn paint(
        &self,
        map: &TileMap,
        points: &[(Vector2<f32>, Paint)],
    ) -> Vec<(Vector2<i32>, Option<TileDefinitionHandle>)> {
        let Some(ground) = &self.ground else { return Vec::new() };
        let mut stroke = BTreeMap::new();
        for &(point, paint) in points {
            let cell = ground.origin.cell_at(point);
            let is_near_floor = cell.block().any(|near| ground.board.is_floor(near));
            stroke.insert(
                cell,
                if paint == Paint::Erased && is_near_floor {
                    Paint::Terrain(Terrain::Floor)
                } else {
                    paint
                },
            );
        }
        let present = |cell| map.tile_handle(ground.tile(cell));
        let open = stroke
            .iter()
            .filter(|(_, paint)| matches!(paint, Paint::Terrain(Terrain::Floor) | Paint::Tile(_)));
        for cell in Vec::from_iter(open.flat_map(|(cell, _)| cell.block())) {
            if stroke.get(&cell).map_or(present(cell).is_none(), |paint| *paint == Paint::Erased) {
                stroke.insert(cell, Paint::Terrain(Terrain::Wall));
            }
        }
        let after = |cell| {
            stroke
                .get(&cell)
                .copied()
                .or_else(|| self.paint_at(map, ground.origin.middle_of(cell)))
                .unwrap_or(Paint::Erased)
        };
        let near = BTreeSet::from_iter(stroke.keys().flat_map(|cell| cell.block()));
        let tiles = near.into_iter().map(|cell| {
            let spot = ground.tile(cell);
            let beside = |other: Spot| {
                after(Cell::new(cell.x + other.x - spot.x, cell.y + spot.y - other.y))
            };
            // What lies beyond the room counts as wall.
            let is_wall =
                |other| matches!(beside(other), Paint::Terrain(Terrain::Wall) | Paint::Erased);
            (
                spot,
                match after(cell) {
                    Paint::Terrain(terrain) => {
                        Some(tile(terrain, spot, present(cell).map(index), is_wall))
                    }
                    Paint::Tile(tile) => Some(tile),
                    Paint::Erased => None,
                },
            )
        });
        tiles.filter(|&(spot, tile)| map.tile_handle(spot) != tile).collect()
    }
}
