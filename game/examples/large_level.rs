//! Writes `large.rgs` into the folder given, for `scripts/bench`: a level with ten times the
//! cells, chests and props of level 3, or more.

use fyrox::{
    asset::{io::FsResourceIo, manager::ResourceManager},
    core::{
        algebra::Vector2, futures::executor::block_on, log::Log, task::TaskPool, visitor::Visitor,
    },
    engine::{Engine, EngineInitParams},
    resource::model::{Model, ModelResourceExtension},
    scene::tilemap::TileMap,
};
use game::{
    DataDir, Game,
    authoring::{LevelCheck, NewLevel, Terrain, Theme, load_scene},
};
use std::{env, error::Error, path, sync::Arc};

const WIDTH: u32 = 95;
const HEIGHT: u32 = 57;
const PROPS: [&str; 3] = ["steam_vent", "coals", "ash"];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = path::absolute(env::args_os().nth(1).ok_or("name a folder")?)?;
    env::set_current_dir(DataDir::find()?.path().join(".."))?;
    Log::enable_writing_to_stdout(false);
    let task_pool = Arc::new(TaskPool::new());
    let mut engine = Engine::new(EngineInitParams {
        graphics_context_params: Default::default(),
        serialization_context: Default::default(),
        widget_constructors: Default::default(),
        dyn_type_constructors: Default::default(),
        resource_manager: ResourceManager::new(Arc::new(FsResourceIo), task_pool.clone()),
        task_pool,
    })
    .map_err(|error| error.to_string())?;
    engine.add_plugin(Game);
    engine.resource_manager.update_or_load_registry();

    let path = NewLevel::new("Large", WIDTH, HEIGHT, Theme::Forge)
        .save(&engine.resource_manager, &folder)?;
    let mut scene = load_scene(&engine, &path)?;
    let survey = LevelCheck::of(&mut scene.graph, &path);
    let board = survey.board_node().ok_or("the level has no board")?;
    let lattice = |pitch| {
        let rows = (2..HEIGHT - 1).step_by(pitch);
        rows.flat_map(move |y| {
            (1..WIDTH - 1).step_by(pitch).map(move |x| -Vector2::new(x as f32, y as f32))
        })
    };
    for corner in lattice(9) {
        let map = scene.graph[board].cast_mut::<TileMap>().ok_or("the board is no tile map")?;
        for (spot, tile) in
            survey.paint(map, Terrain::Wall, corner, corner - Vector2::new(2.0, 1.0))
        {
            map.insert_tile(spot, tile);
        }
    }
    for (place, name) in lattice(3).chain(lattice(9)).zip(PROPS.iter().cycle()) {
        let prefab =
            engine.resource_manager.request::<Model>(format!("data/props/forge/{name}.rgs"));
        let prop = block_on(prefab).map_err(|error| error.to_string())?.instantiate(&mut scene);
        scene.graph[prop].local_transform_mut().offset(place.push(0.0));
    }
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor)?;
    Ok(visitor.save_ascii_to_file(path)?)
}
