//! Loading the game's data. All that takes time is `async`, and is awaited in a
//! [`Task`](super::task::Task).

pub mod brush_settings;
pub mod built_in;
pub mod data_io;
pub mod own_files;
pub mod scene_file;
pub mod textures;

use super::{
    error::{Error, Result},
    files::DataDir,
};
use crate::engine::notice::{Notice, Trouble};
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
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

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
    /// None in the editor, whose engine reads files in its own way.
    io: Option<Arc<data_io::DataIo>>,
}

impl Assets {
    pub fn of(engine: &Engine, data: &DataDir) -> Self {
        Self {
            data: data.clone(),
            resources: engine.resource_manager.clone(),
            types: engine.serialization_context.clone(),
            dynamic_types: engine.dyn_type_constructors.clone(),
            io: None,
        }
    }

    pub(super) fn read_through(self, io: Arc<data_io::DataIo>) -> Self {
        Self { io: Some(io), ..self }
    }

    fn locate(&self, resource: &Path) -> PathBuf {
        self.io.as_ref().map_or(resource.into(), |io| io.locate(resource))
    }

    /// The file that a `resource` was read from.
    pub fn file_of(&self, resource: impl AsRef<UntypedResource>) -> Option<PathBuf> {
        Some(self.locate(&self.resources.resource_path(resource)?))
    }

    /// The resource `data/...`.
    pub async fn load<T: TypedResourceData>(&self, resource: &str) -> Result<Resource<T>> {
        let path = self.data.require(resource)?;
        let loaded = self.resources.request::<T>(resource).await;
        loaded.map_err(|error| Error::file(path, self.explain(resource.as_ref(), error)))
    }

    fn explain(&self, resource: &Path, error: LoadError) -> String {
        let refusal = self.io.as_ref().and_then(|io| io.refusals.lock().get(resource).cloned());
        refusal.unwrap_or_else(|| error.to_string())
    }

    /// Waits for the `resources` of the file `user`, for those that they use, and so on down.
    pub async fn wait_for(
        &self,
        user: &Path,
        resources: impl IntoIterator<Item = UntypedResource>,
    ) -> Result<()> {
        let (mut seen, mut pending) = (FxHashSet::default(), Vec::from_iter(resources));
        while let Some(resource) = pending.pop() {
            if !seen.insert(resource.key()) {
                continue;
            }
            if let Err(error) = resource.clone().await {
                let Some(path) = self.resources.resource_path(&resource) else {
                    let id = resource.resource_uuid();
                    let cause = format!(
                        "it uses a file that is missing, or has lost its .meta file; put the one whose id is {id} in this file's folder"
                    );
                    return Err(Notice::new(Trouble::FileMissing, user, cause)
                        .with_detail(id)
                        .into());
                };
                let cause = self.explain(&path, error);
                let cause = format!("{} did not load: {cause}", self.locate(&path).display());
                return Err(Notice::new(Trouble::Damaged, user, cause).into());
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
        own_files::id_in(&append_extension(self.data.resolve(resource), "meta"))
    }
}
