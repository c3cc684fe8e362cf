//! Writes `large.rgs` into the folder given, for `scripts/bench`: a level with ten times the
//! cells, chests and props of level 3, or more.

use fyrox::{
    core::{algebra::Vector2, futures::executor::block_on, visitor::Visitor},
    resource::model::{Model, ModelResourceExtension},
    scene::tilemap::TileMap,
};
use game::{
    DataDir,
    authoring::{LevelCheck, NewLevel, Paint, Runtime, Terrain, Theme},
};
use std::{env, error::Error, path};

const WIDTH: u32 = 95;
const HEIGHT: u32 = 57;
const PROPS: [&str; 3] = ["steam_vent", "coals", "ash"];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = path::absolute(env::args_os().nth(1).ok_or("name a folder")?)?;
    let runtime = Runtime::new(&DataDir::find()?)?;
    let assets = &runtime.assets;

    let path = NewLevel::new("Large", WIDTH, HEIGHT, Theme::Forge).save(assets, &folder)?;
    let mut scene = block_on(assets.load_scene(&path))?;
    let check = LevelCheck::of(&mut scene.graph, &path);
    let board = check.board_node().ok_or("the level has no board")?;
    let lattice = |pitch| {
        let rows = (2..HEIGHT - 1).step_by(pitch);
        rows.flat_map(move |y| {
            (1..WIDTH - 1).step_by(pitch).map(move |x| -Vector2::new(x as f32, y as f32))
        })
    };
    for corner in lattice(9) {
        let map = scene.graph[board].cast_mut::<TileMap>().ok_or("the board is no tile map")?;
        let block = (0..6).map(|it| {
            (corner - Vector2::new(it % 3, it / 3).cast(), Paint::Terrain(Terrain::Wall))
        });
        for (spot, tile) in check.paint(map, &Vec::from_iter(block)) {
            tile.map(|tile| map.insert_tile(spot, tile));
        }
    }
    for (place, name) in lattice(3).chain(lattice(9)).zip(PROPS.iter().cycle()) {
        let prefab = block_on(assets.load::<Model>(&format!("data/props/forge/{name}.rgs")))?;
        let prop = prefab.instantiate(&mut scene);
        scene.graph[prop].local_transform_mut().offset(place.push(0.0));
    }
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor)?;
    Ok(visitor.save_ascii_to_file(path)?)
}
