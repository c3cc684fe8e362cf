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
/// One stroke may be this many cells along a side.
const LONGEST_STROKE: i32 = 512;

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

impl LevelCheck {
    /// The tiles to set in `map`, the board, to fill the cells between two points of the world with
    /// `painted`. Floor painted beyond the room gets a wall around it.
    pub fn paint(
        &self,
        map: &TileMap,
        painted: Terrain,
        from: Vector2<f32>,
        to: Vector2<f32>,
    ) -> Vec<(Vector2<i32>, TileDefinitionHandle)> {
        let Some(ground) = &self.ground else {
            return Vec::new();
        };
        let [from, to] = [from, to].map(|point| ground.tile(ground.origin.cell_at(point)));
        let (first, last) = (from.inf(&to), from.sup(&to));
        if (last - first).max() >= LONGEST_STROKE {
            return Vec::new();
        }
        let within = |margin: i32| {
            (first.y - margin..=last.y + margin).flat_map(move |y| {
                (first.x - margin..=last.x + margin).map(move |x| Spot::new(x, y))
            })
        };
        let present = |spot| map.tile_handle(spot).map(index);
        let border = within(1).filter(|&spot| painted == Terrain::Floor && present(spot).is_none());
        let stroke =
            border.map(|spot| (spot, Terrain::Wall)).chain(within(0).map(|spot| (spot, painted)));
        let stroke: BTreeMap<_, _> =
            stroke.map(|(spot, terrain)| ((spot.x, spot.y), terrain)).collect();
        let after =
            |spot: Spot| stroke.get(&(spot.x, spot.y)).copied().or_else(|| terrain(present(spot)?));
        // What lies beyond the room counts as wall.
        let is_wall =
            |spot| after(spot).map_or(present(spot).is_none(), |terrain| terrain == Terrain::Wall);
        let tiles = within(2)
            .filter_map(|spot| Some((spot, tile(after(spot)?, spot, present(spot), is_wall))));
        tiles.filter(|&(spot, tile)| map.tile_handle(spot) != Some(tile)).collect()
    }
}
