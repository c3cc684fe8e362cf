//! Loading the game's data. All that takes time is `async`, and is awaited in a
//! [`Task`](super::task::Task).

pub mod brush_settings;
pub mod data_io;
pub mod scene_file;
pub mod textures;

use super::{
    error::{Error, Result},
    files::{DataDir, read_text},
};
use fyrox::{
    asset::{
        Resource, TypedResourceData, collect_used_resources,
        manager::ResourceManager,
        state::{LoadError, ResourceState},
        untyped::UntypedResource,
    },
    core::{Uuid, append_extension, dyntype::DynTypeConstructorContainer},
    engine::{Engine, SerializationContext},
    fxhash::FxHashSet,
};
use std::{path::Path, sync::Arc};

/// A file that code asks for by its path. `escape check` sees that each is there.
pub struct DataFile(pub &'static str);

inventory::collect!(DataFile);

/// The path itself, noted as a [`DataFile`].
macro_rules! data_file {
    ($path:expr) => {{
        inventory::submit!($crate::engine::assets::DataFile($path));
        $path
    }};
}
pub(crate) use data_file;

/// All that loading needs of an engine. A task takes a clone.
#[derive(Clone)]
pub struct Assets {
    pub data: DataDir,
    pub resources: ResourceManager,
    types: Arc<SerializationContext>,
    dynamic_types: Arc<DynTypeConstructorContainer>,
    pub(super) refusals: data_io::Refusals,
}

impl Assets {
    pub fn of(engine: &Engine, data: &DataDir) -> Self {
        Self {
            data: data.clone(),
            resources: engine.resource_manager.clone(),
            types: engine.serialization_context.clone(),
            dynamic_types: engine.dyn_type_constructors.clone(),
            refusals: Default::default(),
        }
    }

    /// The resource `data/...`.
    pub async fn load<T: TypedResourceData>(&self, resource: &str) -> Result<Resource<T>> {
        let path = self.data.require(resource)?;
        let loaded = self.resources.request::<T>(resource).await;
        loaded.map_err(|error| Error::file(path, self.explain(resource.as_ref(), error)))
    }

    fn explain(&self, resource: &Path, error: LoadError) -> String {
        self.refusals.lock().get(resource).cloned().unwrap_or_else(|| error.to_string())
    }

    /// Waits for `resources`, for those that they use, and so on down.
    pub async fn wait_for(
        &self,
        resources: impl IntoIterator<Item = UntypedResource>,
    ) -> Result<(), String> {
        let (mut seen, mut pending) = (FxHashSet::default(), Vec::from_iter(resources));
        while let Some(resource) = pending.pop() {
            if !seen.insert(resource.key()) {
                continue;
            }
            if let Err(error) = resource.clone().await {
                let Some(path) = self.resources.resource_path(&resource) else {
                    return Err(format!(
                        "it uses a file that is missing, or has lost its .meta file; restore the one whose id is {}",
                        resource.resource_uuid()
                    ));
                };
                let cause = self.explain(&path, error);
                return Err(format!("{} did not load: {cause}", path.display()));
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

    /// The id in the `.meta` file beside `data/...`.
    pub fn id_of(&self, resource: &Path) -> Option<Uuid> {
        let meta = read_text(&append_extension(self.data.resolve(resource), "meta"), 1).ok()?;
        meta.split('"').nth(1)?.parse().ok()
    }
}
