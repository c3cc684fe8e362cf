//! Reads tile maps straight into patches. For seven layers that scroll, the engine's batching takes
//! several times as long.

use super::{layer::Batch, patch::Patch, picture::to_world};
use crate::engine::prelude::*;
use fyrox::{
    fxhash::FxHashMap,
    scene::{
        dim2::rectangle::RectangleVertex,
        tilemap::{TileMap, TileRenderData, tileset::TileSetRef},
    },
};

/// What the tile maps among the children of `parent` show in the `window`, in pixels of the world.
/// The first child is at the bottom.
pub fn tiles_under((graph, time): (&Graph, f32), parent: Handle<Node>, window: Area) -> Vec<Batch> {
    let mut batches = Vec::new();
    let maps = graph[parent].children().iter().filter_map(|&it| graph[it].cast::<TileMap>());
    for map in maps.filter(|map| map.global_visibility() && map.is_globally_enabled()) {
        add_tiles(&mut batches, map, time, window);
    }
    batches
}

fn add_tiles(batches: &mut Vec<Batch>, map: &TileMap, time: f32, window: Area) -> Option<()> {
    let (mut set, tiles) = (TileSetRef::new(map.tile_set()?), map.tiles()?.data_ref());
    let (set, tiles) = (set.as_loaded(), tiles.as_loaded_ref()?);
    let [one, other] = [window.position, window.position + window.size]
        .map(|corner| map.world_to_grid(to_world(corner).push(0.0)));
    // A map that a designer has shrunk could have any number of cells in the window.
    let first = one.inf(&other);
    let last = one.sup(&other).inf(&first.zip_map(&window.size, i32::saturating_add));
    let transform = map.tile_map_transform();
    let [across, up, origin] = [0, 1, 3].map(|column| transform.column(column).xyz());
    let mut looks = FxHashMap::default();
    for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| point(x, y))) {
        let Some(tile) = tiles.get(cell) else { continue };
        let look = looks.entry(tile).or_insert_with(|| {
            set.get_tile_render_data(set.get_animated_version(time, tile).unwrap_or(tile).into())
        });
        let Some(TileRenderData { material_bounds: Some(picture), color, .. }) = look else {
            continue;
        };
        let corners = [
            (point(1, 1), picture.bounds.right_top_corner),
            (point(0, 1), picture.bounds.left_top_corner),
            (point(0, 0), picture.bounds.left_bottom_corner),
            (point(1, 0), picture.bounds.right_bottom_corner),
        ];
        let patch = Patch::of_corners(&corners.map(|(corner, source)| {
            let at = (cell + corner).cast::<f32>();
            let position = origin + across * at.x + up * at.y;
            RectangleVertex { position, tex_coord: source.cast(), color: *color }
        }));
        match batches.last_mut() {
            Some(Batch::Patches(material, patches)) if *material == picture.material => {
                patches.extend(patch)
            }
            _ => batches.push(Batch::Patches(picture.material.clone(), Vec::from_iter(patch))),
        }
    }
    Some(())
}
