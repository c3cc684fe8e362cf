//! Lays the ground that the team has seen on the tile maps that are its children.
//!
//! Each material has a layer, whose tiles sit on the corners of the cells: the four cells around a
//! corner choose one of sixteen shapes. So edges are round, and need no more pictures than that.

use super::ground::Ground;
use crate::{arena::prelude::*, engine::script::*};
use fyrox::scene::tilemap::{TileDefinitionHandle, TileMap};

script!(Terrain);

/// The children, in order, each with its first row in the sheet. The decals' layer follows them.
const LAYERS: [(Tile, u32); 6] = [
    (Tile::Grass, 0),
    (Tile::Dirt, 1),
    (Tile::Paving, 4),
    (Tile::Rock, 7),
    (Tile::Wall, 10),
    (Tile::Tree, 13),
];
const DECALS_ROW: u32 = 16;
/// The shape of four cells alike.
const WHOLE: u32 = 15;

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8b4a2d19-e6f7-4c30-b5d1-02a9c7e84f63")]
#[visit(optional)]
pub struct Terrain {
    /// How many open cells in a hundred have flowers, stones or the like.
    #[reflect(max_value = 100.0)]
    #[default(16.into())]
    pub decal_percent: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub ground: Option<Ground>,
    /// The ground that the tiles show.
    #[visit(skip)]
    #[reflect(hidden)]
    laid: Option<Ground>,
}

pub fn check_layers(graph: &Graph, terrain: Handle<Node>) -> Result<(), String> {
    let children = graph[terrain].children();
    let are_maps = children.iter().all(|&child| graph[child].cast::<TileMap>().is_some());
    let cause =
        "the terrain must hold seven tile maps: grass, dirt, paving, rock, wall, tree, decals";
    if are_maps && children.len() == LAYERS.len() + 1 { Ok(()) } else { Err(cause.into()) }
}

/// The same for a place each time, and unlike its neighbours'.
fn scatter(cell: Cell, salt: u32) -> u32 {
    let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b)
        ^ salt.wrapping_mul(0x27d4_eb2f);
    (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16
}

/// The column and row on each layer, at the top left corner of `cell`.
fn corner_frames(ground: &Ground, cell: Cell) -> [Option<(u32, u32)>; LAYERS.len()] {
    let cells = [(-1, -1), (0, -1), (-1, 0), (0, 0)];
    let tiles = cells.map(|(x, y)| ground.guess(Cell { x: cell.x + x, y: cell.y + y }));
    let Some(known) = tiles.into_iter().flatten().next() else { return Default::default() };
    let tiles = tiles.map(|tile| tile.unwrap_or(known));
    let shape = |material| {
        // Floors run on under what stands in them, or grass would show round each pillar.
        let is_under = material == Tile::Paving && tiles.contains(&Tile::Paving);
        let is_of_it = |tile| tile == material || is_under && tile == Tile::Wall;
        (0..).zip(tiles).map(|(bit, tile)| u32::from(is_of_it(tile)) << bit).sum::<u32>()
    };
    let is_covered = LAYERS[1..].iter().any(|&(material, _)| shape(material) == WHOLE);
    LAYERS.map(|(material, row)| {
        let roll = scatter(cell, row);
        match material {
            Tile::Grass => (!is_covered).then_some((roll % 8 + u32::from(roll % 40 < 8) * 8, row)),
            _ => Some((shape(material), row + [0, 0, 1, 2][roll as usize % 4]))
                .filter(|&(shape, _)| shape != 0),
        }
    })
}

impl Terrain {
    fn decal(&self, ground: &Ground, cell: Cell) -> Option<(u32, u32)> {
        let tile = ground.tile(cell).filter(|_| scatter(cell, 20) % 100 < *self.decal_percent)?;
        let roll = scatter(cell, 21);
        let pick = |columns: &[u32]| Some((*columns.get(roll as usize % 14)?, DECALS_ROW));
        match tile {
            // These are the first frames of the tile set's animations.
            Tile::Grass if roll % 16 < 4 => Some((roll % 4 * 4, DECALS_ROW + 1)),
            Tile::Grass => Some((roll % 10, DECALS_ROW)),
            // Bones and runes catch the eye, so they are rare.
            Tile::Dirt => pick(&[10, 11, 11, 12, 12, 12]),
            Tile::Paving => pick(&[13, 13, 13, 14, 14, 14, 15]),
            _ => None,
        }
    }
}

fn lay(graph: &mut Graph, layer: Handle<Node>, cell: Cell, frame: Option<(u32, u32)>) {
    let Ok(map) = graph.try_get_mut_of_type::<TileMap>(layer) else { return };
    // Tile maps, and the pages of tile sets, count upwards.
    let spot = Vector2::new(cell.x, -1 - cell.y);
    match frame {
        Some((column, row)) => {
            map.insert_tile(spot, TileDefinitionHandle::new(0, -1, column as i16, -1 - row as i16))
        }
        None => map.remove_tile(spot),
    };
}

impl ScriptTrait for Terrain {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let is_new = |ground: &Ground| self.laid.as_ref() != Some(ground);
        let Some(ground) = self.ground.take().filter(is_new) else { return Ok(()) };
        let graph = &mut ctx.scene.graph;
        let layers = graph[ctx.handle].children().to_vec();
        let Some(&decals) = layers.get(LAYERS.len()) else { return Ok(()) };
        let (mut corners, side) = (Vec::new(), ground.chart.side());
        for cell in (0..side).flat_map(|y| (0..side).map(move |x| Cell { x, y })) {
            if ground.tile(cell) != self.laid.as_ref().and_then(|laid| laid.tile(cell)) {
                lay(graph, decals, cell, self.decal(&ground, cell));
                // It may change the guess at each neighbour, and so all of their corners.
                corners
                    .extend((0..16).map(|n| Cell { x: cell.x - 1 + n % 4, y: cell.y - 1 + n / 4 }));
            }
        }
        corners.sort_unstable();
        corners.dedup();
        for corner in corners {
            for (&layer, frame) in layers.iter().zip(corner_frames(&ground, corner)) {
                lay(graph, layer, corner, frame);
            }
        }
        // Fyrox stops drawing a map at the first chunk that has lost all of its tiles.
        for layer in layers {
            let tiles = graph[layer].cast::<TileMap>().and_then(TileMap::tiles);
            tiles.into_iter().for_each(|tiles| tiles.data_ref().shrink_to_fit());
        }
        self.laid = Some(ground);
        Ok(())
    }
}
