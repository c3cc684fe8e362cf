//! The pictures, tile sets and sounds that lie beside a level.

use crate::{
    engine::{
        assets::{
            own_files,
            scene_file::{LIMIT_MB, encode_scene},
        },
        audio::Track,
        files,
        task::block_on,
    },
    escape::level::prelude::*,
};
use fyrox::{
    asset::{Resource, TypedResourceData},
    core::Uuid,
};

/// Has the editor take the files beside the `level` for its own, if another pack has the same ids.
pub fn prefer_own_files(level: &Path, assets: &Assets) {
    for (id, path) in own_files::ids_under(files::folder_of(level)) {
        if assets
            .resources
            .uuid_to_resource_path(id)
            .is_some_and(|known| known != path && !known.starts_with("data"))
        {
            let mut resources = assets.resources.state();
            resources.resource_registry.lock().modify().register(id, path);
            resources
                .find_by_uuid(id)
                .cloned()
                .into_iter()
                .for_each(|loaded| resources.reload_resource(loaded));
        }
    }
}

/// Has the `root` of a level note the names of its own files. `copy` is the scene as it will be
/// saved at `path`.
pub fn note_own_files(root: &mut Node, copy: &mut Scene, path: &Path) {
    let (folder, text) = (files::folder_of(path), encode_scene(copy).unwrap_or_default());
    let own = own_files::ids_under(folder);
    // If one is missing now, the earlier note is what can name it.
    if let Ok(used) = own_files::used_by(path, &text, &|id| !own.contains_key(&id)) {
        own_files::note_names(root, &used, folder);
    }
}

/// Saves a new file under the name of `path`, or a numbered one, and loads it.
pub(super) fn add_file<T: TypedResourceData>(
    path: &Path,
    bytes: &[u8],
    assets: &Assets,
) -> Result<Resource<T>> {
    let path = files::create_numbered(path, bytes).map_err(|error| Error::file(path, error))?;
    let registry = assets.resources.state().resource_registry.clone();
    if registry.lock().modify().read_metadata(path.clone()).is_err() {
        registry
            .lock()
            .modify()
            .write_metadata(Uuid::new_v4(), path.clone())
            .map_err(|error| Error::file(&path, error))?;
    }
    let resource = assets
        .resources
        .try_request::<T>(&path)
        .ok_or_else(|| Error::file(&path, "it is another kind of file"))?;
    block_on(resource).map_err(|error| Error::file(path, error))
}

/// Loads a picture or a sound for the `level`, from a copy beside that unless it lies there already.
pub fn adopt<T: TypedResourceData>(
    file: &Path,
    level: &Path,
    assets: &Assets,
) -> Result<Resource<T>> {
    let real = |path| files::real_path(path).ok_or_else(|| Error::file(path, "it is missing"));
    let (source, folder) = (real(file)?, real(files::folder_of(level))?);
    match files::has_extension(file, "png") {
        true => files::folder::pixels_of(file).map(drop)?,
        false => {
            Track::open(file, 1.0, false).map(drop).map_err(|cause| Error::file(file, cause))?
        }
    }
    let inner =
        source.strip_prefix(&folder).ok().or(source.file_name().map(Path::new)).unwrap_or(&source);
    add_file(&level.with_file_name(inner), &files::read_file(file, LIMIT_MB)?, assets)
}

/// The pictures beside the `level`, or below, that can be placed as props.
pub fn own_pictures(level: &Path) -> Vec<PathBuf> {
    let is_a_tile_sheet = |path: &Path| {
        path.file_stem().is_some_and(|stem| stem.to_string_lossy().contains("-tiles"))
    };
    let paths = files::folder::entries_under(files::folder_of(level)).map(|(path, _)| path);
    paths.filter(|path| files::has_extension(path, "png") && !is_a_tile_sheet(path)).collect()
}
