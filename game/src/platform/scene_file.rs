//! Loading a scene from any path, with an error where the engine would panic or draw it wrong.

use super::{
    Error, Result,
    data_dir::read_file,
    host::{Host, contain_panic},
};
use fyrox::{
    asset::{collect_used_resources, state::ResourceState, untyped::UntypedResource},
    core::{futures::executor::block_on, visitor::prelude::*},
    fxhash::FxHashSet,
    scene::{Scene, SceneLoader},
};
use std::path::Path;

const LIMIT_MB: u64 = 64;

impl Host {
    /// The scene in the file at `path`, with everything that it uses loaded.
    pub fn load_scene(&self, path: &Path) -> Result<Scene> {
        let bytes = read_file(path, LIMIT_MB)?;
        let scene = contain_panic(|| self.decode_scene(&bytes))
            .and_then(|scene| scene.map_err(|error| error.to_string()))
            .map_err(|cause| Error::file(path, format!("this is not a whole scene ({cause})")))?;
        self.wait_for(scene.collect_used_resources()).map_err(|cause| Error::file(path, cause))?;
        Ok(scene)
    }

    fn decode_scene(&self, bytes: &[u8]) -> Result<Scene, VisitError> {
        let loader = SceneLoader::load(
            "Scene",
            self.engine.serialization_context.clone(),
            self.engine.dyn_type_constructors.clone(),
            self.engine.resource_manager.clone(),
            &mut Visitor::load_from_memory(bytes)?,
            None,
        )?;
        Ok(block_on(loader.finish()))
    }

    /// Waits for `resources`, for those that they use, and so on down.
    fn wait_for(&self, resources: FxHashSet<UntypedResource>) -> Result<(), String> {
        let mut seen = FxHashSet::default();
        let mut pending = Vec::from_iter(resources);
        while let Some(resource) = pending.pop() {
            if !seen.insert(resource.key()) {
                continue;
            }
            if let Err(error) = block_on(resource.clone()) {
                return Err(match self.engine.resource_manager.resource_path(&resource) {
                    Some(path) => {
                        format!("it uses {}, which did not load ({error})", path.display())
                    }
                    None => format!(
                        "it uses a file that is missing, or has lost its .meta file (id {})",
                        resource.resource_uuid()
                    ),
                });
            }
            let mut used = FxHashSet::default();
            if let ResourceState::Ok { data } = &resource.lock().state {
                collect_used_resources(data, &mut used);
            }
            pending.extend(used);
        }
        Ok(())
    }
}
