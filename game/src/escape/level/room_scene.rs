//! A scene built from a board alone: plain tiles, the hero, the door and the Level script.

use super::{autotiling::*, piece::Piece, prelude::*};
use fyrox::{
    core::algebra::Vector3,
    resource::{model, model::ModelResourceExtension},
    scene::{
        base::BaseBuilder,
        tilemap::{TileMapBuilder, Tiles},
        transform::TransformBuilder,
    },
};

pub async fn room_scene(
    assets: &Assets,
    (board, hero, door): (&Board, Cell, Cell),
    theme: Theme,
    set_level: impl FnOnce(&mut Level),
) -> Result<Scene> {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    // The palette's black, in the linear colours of the editor's renderer.
    scene.rendering_options.clear_color = Some(Color::opaque(3, 3, 6));

    let level = place(assets, &mut scene, "level", Cell::default(), theme).await?;
    if let Some(level) = scene.graph[level].try_get_script_mut::<Level>() {
        *level.theme = theme;
        *level.music = Some(assets.load(&theme.music()).await?);
        set_level(level);
    }

    let is_wall = |spot: Vector2<i32>| !board.is_floor(Cell::new(spot.x, -1 - spot.y));
    let mut tiles = Tiles::default();
    for spot in board.cells().map(|cell| Vector2::new(cell.x, -1 - cell.y)) {
        let terrain = if is_wall(spot) { Terrain::Wall } else { Terrain::Floor };
        tiles.insert(spot, tile(terrain, spot, None, is_wall));
    }
    // Half a cell over, so that cell (x,y) is at (-x,-y); and behind whatever is dropped at depth 0.
    let offset = TransformBuilder::new().with_local_position(Vector3::repeat(0.5)).build();
    let map =
        TileMapBuilder::new(BaseBuilder::new().with_name("Board").with_local_transform(offset))
            .with_tile_set(assets.load(&theme.tile_set()).await?)
            .with_tiles(&tiles)
            .build(&mut scene.graph);
    let brush = assets.load(&theme.brush()).await?;
    scene.graph[map].set_active_brush(Some(brush));

    place(assets, &mut scene, "player", hero, theme).await?;
    place(assets, &mut scene, "door", door, theme).await?;
    Ok(scene)
}

/// Adds an instance of the prefab of this `name` to such a scene.
pub async fn place(
    assets: &Assets,
    scene: &mut Scene,
    name: &str,
    cell: Cell,
    theme: Theme,
) -> Result<Handle<Node>> {
    let prefab = assets.load::<model::Model>(&format!("data/prefabs/{name}.rgs")).await?;
    let node = prefab.instantiate(scene);
    if cell != Cell::default() {
        scene.graph[node].local_transform_mut().offset(-cell.vector().cast::<f32>().push(0.0));
    }
    Piece::dress(&mut scene.graph[node], theme);
    Ok(node)
}
