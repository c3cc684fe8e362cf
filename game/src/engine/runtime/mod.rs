//! The engine, set up and stepped in one way for the window, the tools and the tests.

pub mod script;

use super::{
    DataDir,
    assets::{brush_settings::IgnoredAutotileSettings, data_io::DataIo},
    error::{Error, Result},
    files::data_dir::read_text,
};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager, untyped::UntypedResource},
    core::{
        Uuid, append_extension,
        futures::executor::block_on,
        log::{Log, LogMessage},
        pool::Handle,
        task::TaskPool,
    },
    engine::{ApplicationLoopController, Engine, EngineInitParams, SerializationContext},
    graph::SceneGraph,
    plugin::Plugin,
    scene::{Scene, graph::GraphUpdateSwitches, tilemap::TileMap},
};
use script::Ticks;
use std::{
    any::Any,
    cell::Cell,
    panic,
    panic::AssertUnwindSafe,
    path::Path,
    sync::{Arc, Once, mpsc},
    thread,
};

pub struct Runtime {
    pub engine: Engine,
    pub data: DataDir,
}

impl Runtime {
    /// An engine with no window yet.
    pub fn new(data: &DataDir, plugin: impl Plugin + 'static) -> Result<Self> {
        static LOG: Once = Once::new();
        LOG.call_once(send_engine_log_to_stderr);
        Self::without_log(data, plugin)
    }

    /// For a process where the engine's log, which is global, belongs to another: the editor.
    pub fn without_log(data: &DataDir, plugin: impl Plugin + 'static) -> Result<Self> {
        let task_pool = Arc::new(TaskPool::new());
        let types = Arc::new(SerializationContext::new());
        let files = Arc::new(DataIo { data: data.without_ownership(), types: types.clone() });
        let mut engine = Engine::new(EngineInitParams {
            graphics_context_params: Default::default(),
            serialization_context: types,
            widget_constructors: Default::default(),
            dyn_type_constructors: Default::default(),
            resource_manager: ResourceManager::new(files, task_pool.clone()),
            task_pool,
        })
        .map_err(|error| Error::Machine(format!("the engine did not start: {error}")))?;
        engine.add_plugin(plugin);
        engine.resource_manager.state().constructors_container.add::<IgnoredAutotileSettings>();
        engine.resource_manager.update_or_load_registry();
        let data = data.clone();
        Ok(Self { engine, data })
    }

    /// Loads `data/...` and waits for it.
    pub fn load<T: TypedResourceData>(&self, resource: &str) -> Result<Resource<T>> {
        let path = self.data.require(resource)?;
        block_on(self.engine.resource_manager.request::<T>(resource))
            .map_err(|error| Error::file(path, error))
    }

    /// The id in the `.meta` file beside `data/...`.
    pub fn resource_id(&self, resource: &Path) -> Option<Uuid> {
        let meta = read_text(&append_extension(self.data.resolve(resource), "meta"), 1).ok()?;
        meta.split('"').nth(1)?.parse().ok()
    }

    /// Adds a scene whose scripts run from the next [`step`](Self::step).
    pub fn add_scene(&mut self, mut scene: Scene) -> Handle<Scene> {
        // A tile map culls its own tiles. Culling it whole would read every tile in every frame.
        for map in scene.graph.linear_iter_mut().filter_map(|node| node.cast_mut::<TileMap>()) {
            map.set_frustum_culling(false);
        }
        // The engine would skip every script until these have loaded, and ticks would be lost.
        while let Some(resource) = self.any_loading_resource() {
            let _ = block_on(resource);
        }
        let handle = self.engine.scenes.add(scene);
        self.engine.register_scripted_scene(handle);
        handle
    }

    /// Looks under the manager's lock, as one that is loading may ask for more at any moment.
    fn any_loading_resource(&self) -> Option<UntypedResource> {
        let manager = self.engine.resource_manager.state();
        manager.iter().find(|resource| resource.is_loading()).cloned()
    }

    /// Frees at once what nothing uses. The engine would wait for a minute of play.
    pub fn forget_unused(&mut self) {
        // A scene that was removed lives until the next step.
        self.step();
        let mut manager = self.engine.resource_manager.state();
        // One that goes may have been the last user of others.
        loop {
            let before = manager.len();
            manager.destroy_unused_resources();
            if manager.len() == before {
                return;
            }
        }
    }

    /// Runs every script once.
    pub fn step(&mut self) {
        let without_physics =
            GraphUpdateSwitches { physics: false, physics2d: false, ..Default::default() };
        let scenes = self.engine.scenes.pair_iter();
        let switches = scenes.map(|(scene, _)| (scene, without_physics.clone())).collect();
        let running = &Cell::new(true);
        let controller = ApplicationLoopController::Headless { running };
        self.engine.update(Ticks::PERIOD.as_secs_f32(), controller, &mut 0.0, switches);
    }
}

/// Standard output is for results.
fn send_engine_log_to_stderr() {
    Log::enable_writing_to_stdout(false);
    Log::set_log_info(false);
    let (sender, messages) = mpsc::channel::<LogMessage>();
    Log::add_listener(sender);
    thread::spawn(move || {
        // The engine passes on the driver's remarks about speed, several in every frame.
        let is_remark =
            |message: &LogMessage| message.content.contains("possible performance issues");
        for message in messages.iter().filter(|message| !is_remark(message)) {
            eprintln!("engine: {}", message.content.trim_end());
        }
    });
}

thread_local! {
    static CONTAINING: Cell<bool> = const { Cell::new(false) };
}

fn silence_contained_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !CONTAINING.get() {
            report(panic);
        }
    }));
}

/// Runs an engine call that answers a bad file or machine with a panic, and returns its message.
pub fn contain_panic<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    fn message(panic: Box<dyn Any + Send>) -> String {
        let literal = panic.downcast_ref::<&str>().map(|text| text.to_string());
        let formatted = panic.downcast_ref::<String>().cloned();
        literal.or(formatted).unwrap_or_default()
    }
    static HOOK: Once = Once::new();
    HOOK.call_once(silence_contained_panics);
    CONTAINING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(call));
    CONTAINING.set(false);
    outcome.map_err(message)
}
