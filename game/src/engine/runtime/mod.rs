//! The engine, set up and stepped in one way for the window, the commands and the tests.

mod life_cycle;
pub mod plugin;

use super::{
    assets::{Assets, brush_settings::IgnoredAutotileSettings, data_io::DataIo},
    error::{Error, Result},
    files::DataDir,
    geometry::{BASE_CANVAS, Point},
    platform::IS_BROWSER,
};
use crate::engine::notice::{Notice, Trouble};
use fyrox::{
    asset::{manager::ResourceManager, registry::ResourceRegistry},
    core::{
        futures::FutureExt,
        log::{Log, LogMessage},
        pool::Handle,
        task::TaskPool,
    },
    engine::{ApplicationLoopController, Engine, EngineInitParams, SerializationContext},
    graph::SceneGraph,
    scene::{Scene, graph::GraphUpdateSwitches, tilemap::TileMap},
};
use std::{
    cell::Cell,
    mem,
    path::{Path, PathBuf},
    sync::{Arc, Once, Weak, mpsc},
    thread,
};
use ticks::Ticks;

/// A script that fails anew in each tick must not fill the memory.
const MOST_SCRIPT_ERRORS: usize = 100;

pub struct Runtime {
    pub engine: Engine,
    pub assets: Assets,
    /// Its size, in pixels.
    pub canvas: Point,
    pub os_input: life_cycle::OsInput,
    /// Each with its file.
    scenes: Vec<(Weak<Handle<Scene>>, Handle<Scene>, PathBuf)>,
    script_errors: Vec<Notice>,
    errors_taken: usize,
    revision: u64,
}

/// A scene in the engine. Once this is dropped, the next step ends its scripts and removes it.
pub struct OpenScene(Arc<Handle<Scene>>);

impl OpenScene {
    pub fn handle(&self) -> Handle<Scene> {
        *self.0
    }

    pub fn get<'a>(&self, runtime: &'a Runtime) -> &'a Scene {
        &runtime.engine.scenes[*self.0]
    }

    pub fn get_mut<'a>(&self, runtime: &'a mut Runtime) -> &'a mut Scene {
        runtime.revision += 1;
        &mut runtime.engine.scenes[*self.0]
    }
}

impl Runtime {
    /// An engine with no window yet.
    pub fn new(data: &DataDir) -> Result<Self> {
        static LOG: Once = Once::new();
        LOG.call_once(send_engine_log_to_stderr);
        Self::without_log(data)
    }

    /// For a process where the engine's log, which is global, belongs to another: the editor.
    #[cfg_attr(
        target_family = "wasm",
        expect(clippy::arc_with_non_send_sync, reason = "the engine asks for one")
    )]
    pub fn without_log(data: &DataDir) -> Result<Self> {
        let (task_pool, types) = (Arc::new(TaskPool::new()), Arc::new(SerializationContext::new()));
        let files = Arc::new(DataIo::new(data, types.clone()));
        let mut engine = Engine::new(EngineInitParams {
            graphics_context_params: Default::default(),
            serialization_context: types,
            widget_constructors: Default::default(),
            dyn_type_constructors: Default::default(),
            resource_manager: ResourceManager::new(files.clone(), task_pool.clone()),
            task_pool,
        })
        .map_err(|error| Error::Machine(format!("the engine did not start: {error}")))?;
        engine.add_plugin(plugin::Game);
        life_cycle::wrap_all(&engine.serialization_context.script_constructors);
        engine.resource_manager.state().constructors_container.add::<IgnoredAutotileSettings>();
        register_the_files(&engine.resource_manager);
        let assets = Assets::of(&engine, data).read_through(files);
        let (os_input, scenes, script_errors, errors_taken) = Default::default();
        let canvas = BASE_CANVAS;
        Ok(Self {
            engine,
            assets,
            canvas,
            os_input,
            scenes,
            script_errors,
            errors_taken,
            revision: 0,
        })
    }

    /// Adds a scene whose scripts run from the next [`step`](Self::step). Their errors name `file`.
    pub fn add_scene(&mut self, mut scene: Scene, file: &Path) -> OpenScene {
        // One that was saved as disabled would neither run nor show.
        *scene.enabled = true;
        // A tile map culls its own tiles. Culling it whole would read every tile in every frame.
        for map in scene.graph.linear_iter_mut().filter_map(|node| node.cast_mut::<TileMap>()) {
            map.set_frustum_culling(false);
        }
        let handle = Arc::new(self.engine.scenes.add(scene));
        self.engine.register_scripted_scene(*handle);
        // A fresh processor does not hold all scripts back until whatever is loading has loaded.
        let processor = mem::take(&mut self.engine.script_processor);
        self.engine.script_processor.scripted_scenes = processor.scripted_scenes;
        self.scenes.push((Arc::downgrade(&handle), *handle, file.into()));
        OpenScene(handle)
    }

    /// It changes whenever a scene may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Runs every script once.
    pub fn step(&mut self) {
        self.revision += 1;
        let (engine, is_dropped) = (&mut self.engine, |it: &Weak<_>| it.strong_count() == 0);
        let dropped =
            Vec::from_iter(self.scenes.iter().filter(|it| is_dropped(&it.0)).map(|it| it.1));
        // Fyrox calls `on_deinit` for a script that is removed, but not for a scene that is.
        for &scene in &dropped {
            engine.scenes[scene].graph.linear_iter_mut().for_each(|node| node.remove_all_scripts());
        }
        let no_physics =
            GraphUpdateSwitches { physics: false, physics2d: false, ..Default::default() };
        let switches = self.scenes.iter().map(|scene| (scene.1, no_physics.clone())).collect();
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        let update = || engine.update(Ticks::PERIOD.as_secs_f32(), controller, &mut 0.0, switches);
        for (scene, cause) in self.os_input.during(update) {
            let file =
                self.scenes.iter().find(|it| it.1 == scene).map_or(Path::new(""), |it| &it.2);
            let error = Notice::new(Trouble::ScriptFailed, file, cause);
            if self.script_errors.len() < MOST_SCRIPT_ERRORS && !self.script_errors.contains(&error)
            {
                self.script_errors.push(error);
            }
        }
        self.scenes.retain(|scene| !dropped.contains(&scene.1));
        dropped.into_iter().for_each(|scene| self.engine.scenes.remove(scene));
    }

    /// Steps only if a scene is waiting to go.
    pub fn remove_dropped_scenes(&mut self) {
        if self.scenes.iter().any(|scene| scene.0.strong_count() == 0) {
            self.step();
        }
    }

    /// Those that are new since the last call. One that comes again is not.
    pub fn take_script_errors(&mut self) -> Vec<Notice> {
        self.script_errors[mem::replace(&mut self.errors_taken, self.script_errors.len())..].into()
    }

    /// Frees at once what nothing uses. The engine would wait for a minute of play.
    pub fn forget_unused(&mut self) {
        // A scene that was removed lives until the next step.
        self.step();
        free_unused(&self.engine.resource_manager);
    }
}

pub fn free_unused(resources: &ResourceManager) {
    let mut manager = resources.state();
    // One that goes may have been the last user of others.
    loop {
        let before = manager.len();
        manager.destroy_unused_resources();
        if manager.len() == before {
            return;
        }
    }
}

/// Notes each file's id. In a browser, the engine would only read them from a file of its own.
fn register_the_files(resources: &ResourceManager) {
    let state = resources.state();
    let mut registry = state.resource_registry.lock();
    let (io, loaders, path) =
        (state.resource_io.clone(), state.loaders.clone(), registry.path().to_owned());
    let found = ResourceRegistry::scan(io, loaders, path, Default::default()).now_or_never();
    registry.modify().set_container(found.expect("the .meta files are read without waiting"));
    registry.status_flag().mark_as_loaded();
}

/// Standard output is for results. In a browser, the engine writes to the console.
fn send_engine_log_to_stderr() {
    Log::set_log_info(false);
    if IS_BROWSER {
        return;
    }
    Log::enable_writing_to_stdout(false);
    let (sender, messages) = mpsc::channel::<LogMessage>();
    Log::add_listener(sender);
    thread::spawn(move || {
        // The engine passes on the driver's remarks about speed, several in every frame.
        let is_remark = |it: &LogMessage| it.content.contains("possible performance issues");
        for message in messages.iter().filter(|message| !is_remark(message)) {
            eprintln!("engine: {}", message.content.trim_end());
        }
    });
}
