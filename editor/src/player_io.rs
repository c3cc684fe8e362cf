//! The files of an editor that works in a player's `levels` folder. It sees the game's data beside that as
//! a folder `data` that cannot be changed, so that levels name the same files as in a checkout.

use crate::prelude::*;
use fyrox::{
    asset::{
        io::{FsResourceIo, PathIter, ResourceIo, ResourceIoFuture},
        registry::ResourceRegistry,
    },
    core::io::FileError,
};
use game::authoring::DataIo;
use std::{ffi::OsStr, sync::Arc};

type Outcome<'a, T = ()> = ResourceIoFuture<'a, Result<T, FileError>>;

struct PlayerIo {
    data: DataIo,
    levels: PathBuf,
}

/// Call it before the editor has looked for any file.
pub fn install(editor: &mut Editor, workspace: &Workspace) {
    let data = DataIo::new(&workspace.data, editor.engine.serialization_context.clone());
    let io = Arc::new(PlayerIo { data, levels: workspace.shown.clone() });
    let mut registry = ResourceRegistry::new(io.clone());
    // The Asset Browser shows the folder that this is in.
    registry.set_path(workspace.shown.join(".resources.registry"));

    let mut resources = editor.engine.resource_manager.state();
    *resources.resource_registry.lock() = registry;
    resources.set_resource_io(io);
}

impl PlayerIo {
    fn of(&self, path: &Path) -> &dyn ResourceIo {
        if path.starts_with("data") { &self.data } else { &FsResourceIo }
    }
}

impl ResourceIo for PlayerIo {
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> Outcome<'a, PathIter> {
        Box::pin(async move {
            // The engine looks for files only under the registry's folder.
            let data = (path == self.levels).then(|| "data".into());
            Ok(Box::new(self.of(path).read_directory(path).await?.chain(data)) as PathIter)
        })
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>> {
        self.of(path).load_file(path)
    }

    fn write_file<'a>(&'a self, path: &'a Path, bytes: Vec<u8>) -> Outcome<'a> {
        self.of(path).write_file(path, bytes)
    }

    fn write_file_sync(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        self.of(path).write_file_sync(path, bytes)
    }

    fn create_dir_all_sync(&self, path: &Path) -> Result<(), FileError> {
        self.of(path).create_dir_all_sync(path)
    }

    fn move_file<'a>(&'a self, from: &'a Path, to: &'a Path) -> Outcome<'a> {
        self.of(from).move_file(from, to)
    }

    fn copy_file<'a>(&'a self, from: &'a Path, to: &'a Path) -> Outcome<'a> {
        self.of(from).copy_file(from, to)
    }

    fn delete_file<'a>(&'a self, path: &'a Path) -> Outcome<'a> {
        self.of(path).delete_file(path)
    }

    fn delete_file_sync(&self, path: &Path) -> Result<(), FileError> {
        self.of(path).delete_file_sync(path)
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        FsResourceIo.canonicalize_path(path)
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        FsResourceIo.is_valid_file_name(name)
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.of(path).exists(path)
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.of(path).exists_sync(path)
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.of(path).is_file(path)
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.of(path).is_dir(path)
    }
}
