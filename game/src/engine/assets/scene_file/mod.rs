//! Loading a scene from any path, with an error where the engine would panic, lose a part of it
//! without a word, or draw it wrong.

mod outline;
mod scripts;
mod vet;

use crate::engine::{
    error::{Error, Result},
    files::data_dir::read_file,
    runtime::contain_panic,
};
use fyrox::{
    asset::{collect_used_resources, state::ResourceState, untyped::UntypedResource},
    core::{futures::executor::block_on, visitor::prelude::*},
    engine::Engine,
    fxhash::FxHashSet,
    scene::{Scene, SceneLoader},
};
#[cfg(test)]
pub use outline::MOST_ENTRIES;
use std::path::Path;
pub use vet::vet;

pub const LIMIT_MB: u64 = 64;

/// The scene in the file at `path`, with everything that it uses loaded.
pub fn load_scene(engine: &Engine, path: &Path) -> Result<Scene> {
    decode_scene(engine, &read_file(path, LIMIT_MB)?).map_err(|cause| Error::file(path, cause))
}

pub fn decode_scene(engine: &Engine, bytes: &[u8]) -> Result<Scene, String> {
    let damaged =
        |cause: String| format!("the scene is damaged ({cause}); restore an earlier copy");
    let text = user_text::decode(bytes)
        .map_err(|error| format!("this is not a scene as the editor saves them: {error}"))?;
    let file = vet(&text, &engine.serialization_context.script_constructors)?;
    let scene = contain_panic(|| deserialize(engine, text.as_bytes()))
        .and_then(|scene| scene.map_err(|error| error.to_string()))
        .map_err(damaged)?;
    wait_for(engine, scene.collect_used_resources())?;
    scripts::check_nothing_is_lost(&file, &scene.graph)?;
    Ok(scene)
}

/// The scene as the editor would save it.
pub fn encode_scene(scene: &mut Scene) -> Result<String, VisitError> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor)?;
    Ok(visitor.save_ascii_to_string())
}

fn deserialize(engine: &Engine, bytes: &[u8]) -> Result<Scene, VisitError> {
    let loader = SceneLoader::load(
        "Scene",
        engine.serialization_context.clone(),
        engine.dyn_type_constructors.clone(),
        engine.resource_manager.clone(),
        &mut Visitor::load_from_memory(bytes)?,
        None,
    )?;
    Ok(block_on(loader.finish()))
}

/// The engine passes on why a file was not read in Rust's debug notation.
fn plain(error: &str) -> String {
    let quoted = error.split_once("Custom(\"").and_then(|(_, rest)| rest.rsplit_once("\")"));
    quoted.map_or(error.into(), |(cause, _)| cause.replace("\\\"", "\""))
}

/// Waits for `resources`, for those that they use, and so on down.
pub fn wait_for(
    engine: &Engine,
    resources: impl IntoIterator<Item = UntypedResource>,
) -> Result<(), String> {
    let mut seen = FxHashSet::default();
    let mut pending = Vec::from_iter(resources);
    while let Some(resource) = pending.pop() {
        if !seen.insert(resource.key()) {
            continue;
        }
        if let Err(error) = block_on(resource.clone()) {
            return Err(match engine.resource_manager.resource_path(&resource) {
                Some(path) => {
                    format!("{} did not load: {}", path.display(), plain(&error.to_string()))
                }
                None => format!(
                    "it uses a file that is missing, or has lost its .meta file; restore the one whose id is {}",
                    resource.resource_uuid()
                ),
            });
        }
        #[expect(clippy::mutable_key_type, reason = "the engine asks for this set")]
        let mut used = FxHashSet::default();
        if let ResourceState::Ok { data } = &resource.lock().state {
            collect_used_resources(data, &mut used);
        }
        pending.extend(used);
    }
    Ok(())
}
