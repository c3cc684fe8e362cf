//! How the engine reaches files: it reads `data/...` from the [`DataDir`], and writes nothing.
//!
//! The stock `FsResourceIo` works from the current folder and saves a registry there.

use super::scene_file::{LIMIT_MB, vet};
use crate::engine::{
    assets::own_files::OwnFile,
    files::{DataDir, has_extension, paths_in, read_file, read_text},
};
use fyrox::{
    asset::io::{FsResourceIo, ResourceIo, ResourceIoFuture, normalize_path},
    core::{io::FileError, parking_lot::Mutex},
    engine::SerializationContext,
};
use std::{
    collections::HashMap,
    ffi::OsStr,
    future::ready,
    path::{Path, PathBuf},
    sync::Arc,
};

type Outcome<'a, T = ()> = ResourceIoFuture<'a, Result<T, FileError>>;

type Paths = Box<dyn Iterator<Item = PathBuf> + Send>;

/// The files that are in the same text format as scenes, and can be damaged in the same ways.
pub const VETTED: [&str; 4] = ["rgs", "material", "tileset", "tile_map_brush"];

/// The other files of text that the engine reads.
const TEXTS: [&str; 3] = ["meta", "options", "shader"];

/// The game's data, and the files that levels bring along.
pub struct DataIo {
    data: DataDir,
    types: Arc<SerializationContext>,
    /// The files that levels have brought along, by the paths that the engine has for them.
    pub own: Mutex<HashMap<PathBuf, OwnFile>>,
    /// Why each file was not read. The engine would pass that on only in Rust's debug notation.
    pub refusals: Mutex<HashMap<PathBuf, String>>,
}

impl DataIo {
    /// Scenes may have the scripts that are among `types`.
    pub fn new(data: &DataDir, types: Arc<SerializationContext>) -> Self {
        Self {
            data: data.without_ownership(),
            types,
            own: Mutex::default(),
            refusals: Mutex::default(),
        }
    }

    /// Where the file that the engine has at `path` really is.
    pub fn locate(&self, path: &Path) -> PathBuf {
        self.own.lock().get(path).map_or_else(|| self.data.resolve(path), |own| own.path.clone())
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, String> {
        let (file, own_text) =
            (self.locate(path), self.own.lock().get(path).and_then(|it| it.text.clone()));
        let is_among = |kinds: &[&str]| kinds.iter().any(|kind| has_extension(path, kind));
        if !is_among(&VETTED) && !is_among(&TEXTS) {
            return read_file(&file, LIMIT_MB).map_err(|error| error.to_string());
        }
        let text = own_text
            .map_or_else(|| read_text(&file, LIMIT_MB), Ok)
            .map_err(|error| error.to_string())?;
        if is_among(&VETTED) {
            vet(&text, &self.types.script_constructors)?;
        }
        Ok(text.into())
    }
}

fn ignored<'a>() -> Outcome<'a> {
    Box::pin(ready(Ok(())))
}

impl ResourceIo for DataIo {
    fn can_write(&self) -> bool {
        false
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>> {
        Box::pin(async move {
            // The engine asks for import options beside every file, and is quiet only on this error.
            disk::info(&self.locate(path))?;
            disk::arrival(&self.locate(path)).await;
            let note = |cause: &String| _ = self.refusals.lock().insert(path.into(), cause.clone());
            self.read(path).inspect_err(note).map_err(FileError::Custom)
        })
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> Outcome<'a, Paths> {
        Box::pin(async move {
            let folder = path.to_owned();
            let paths = paths_in(&self.data.resolve(path));
            Ok(Box::new(paths.filter_map(move |it| Some(folder.join(it.file_name()?)))) as Paths)
        })
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        normalize_path(path)
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        FsResourceIo.is_valid_file_name(name)
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        disk::exists(&self.locate(path))
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(disk::is_file(&self.locate(path))))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(disk::is_folder(&self.data.resolve(path))))
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Outcome<'a> {
        ignored()
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Outcome<'a> {
        ignored()
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Outcome<'a> {
        ignored()
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Outcome<'a> {
        ignored()
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }
}
