//! A scene built from a board alone: plain tiles, the hero, the door and the Level script.

use super::autotiling::tile;
use crate::{
    engine::{Error, Result},
    escape::{
        authoring::{Piece, Terrain, Theme},
        rules::{board::Board, grid::Cell},
        scripts::level::Level,
    },
};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager},
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        futures::executor::block_on,
    },
    resource::model::{Model, ModelResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        tilemap::{TileMapBuilder, Tiles},
        transform::TransformBuilder,
    },
};

pub fn room_scene(
    resources: &ResourceManager,
    (board, hero, door): (&Board, Cell, Cell),
    theme: Theme,
    set_level: impl FnOnce(&mut Level),
) -> Result<Scene> {
    let slug = theme.slug();
    let mut scene = Scene::new();
    scene.set_skybox(None);
    // The palette's black, in the linear colours of the editor's renderer.
    scene.rendering_options.clear_color = Some(Color::opaque(3, 3, 6));

    let level = load::<Model>(resources, "data/prefabs/level.rgs")?.instantiate(&mut scene);
    if let Some(level) = scene.graph[level].try_get_script_mut::<Level>() {
        *level.theme = theme;
        *level.music = Some(load(resources, &format!("data/music/{slug}.ogg"))?);
        set_level(level);
    }

    let is_wall = |spot: Vector2<i32>| !board.is_floor(Cell::new(spot.x, -1 - spot.y));
    let mut tiles = Tiles::default();
    for spot in board.cells().map(|cell| Vector2::new(cell.x, -1 - cell.y)) {
        let terrain = if is_wall(spot) { Terrain::Wall } else { Terrain::Floor };
        tiles.insert(spot, tile(terrain, spot, None, is_wall));
    }
    // Half a cell over, so that cell (x,y) is at (-x,-y); and behind whatever is dropped at depth 0.
    let place = TransformBuilder::new().with_local_position(Vector3::repeat(0.5)).build();
    let map =
        TileMapBuilder::new(BaseBuilder::new().with_name("Board").with_local_transform(place))
            .with_tile_set(load(resources, &format!("data/tiles/{slug}.tileset"))?)
            .with_tiles(&tiles)
            .build(&mut scene.graph);
    scene.graph[map]
        .set_active_brush(Some(load(resources, &format!("data/tiles/{slug}.tile_map_brush"))?));

    for (piece, cell) in [(Piece::Hero, hero), (Piece::Door, door)] {
        let prefab = load::<Model>(resources, piece.prefab().unwrap_or_default())?;
        let node = prefab.instantiate(&mut scene);
        scene.graph[node].local_transform_mut().offset(-cell.vector().cast::<f32>().push(0.0));
        piece.dress(&mut scene.graph[node], theme);
    }
    Ok(scene)
}

fn load<T: TypedResourceData>(resources: &ResourceManager, path: &str) -> Result<Resource<T>> {
    block_on(resources.request(path)).map_err(|error| Error::file(path, error))
}
