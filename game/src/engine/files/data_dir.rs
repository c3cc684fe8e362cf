use crate::engine::error::{Error, Result};
use std::{
    env, fs,
    path::{Path, PathBuf},
    sync::Arc,
};
use tempfile::TempDir;

/// Every copy of the game's data has this file.
const LANDMARK: &str = "shaders/pixel.shader";

/// The folder of levels, pictures, sounds and texts.
#[derive(Clone, Debug)]
pub struct DataDir {
    path: PathBuf,
    /// Removes a temporary folder when its last user goes.
    _temporary: Option<Arc<TempDir>>,
}

impl DataDir {
    /// Uses the folder at `path`.
    pub fn at(path: &Path) -> Result<Self> {
        if !path.join(LANDMARK).is_file() {
            let cause = format!("this is not the game's data folder: it has no {LANDMARK}");
            return Err(Error::file(path, cause));
        }
        let path = std::path::absolute(path).map_err(|error| Error::file(path, error))?;
        Ok(Self { path, _temporary: None })
    }

    pub fn temporary(folder: TempDir) -> Result<Self> {
        Ok(Self { path: Self::at(folder.path())?.path, _temporary: Some(Arc::new(folder)) })
    }

    /// A copy for the engine, which never drops all that it holds.
    pub fn without_ownership(&self) -> Self {
        Self { path: self.path.clone(), _temporary: None }
    }

    /// Finds `data` in or above the package that Cargo is running, the program's own folder, or
    /// the checkout that it was built from. The working folder plays no part.
    pub fn find() -> Result<Self> {
        let starts = [
            env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from),
            env::current_exe().ok(),
            Some(env!("CARGO_MANIFEST_DIR").into()),
        ];
        let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
        folders.find_map(|folder| Self::at(&folder.join("data")).ok()).ok_or_else(|| {
            Error::Machine("cannot find the game's data folder; name it with --data-dir".into())
        })
    }

    /// The folder itself, as an absolute path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Where a file that the game cannot do without is, or else that it is missing.
    pub fn require(&self, resource: &str) -> Result<PathBuf> {
        let path = self.resolve(resource);
        if path.is_file() {
            Ok(path)
        } else {
            Err(Error::file(path, "this file of the game is missing"))
        }
    }

    /// Where the file that the engine knows as `data/...` really is.
    pub fn resolve(&self, resource: impl AsRef<Path>) -> PathBuf {
        let resource = resource.as_ref();
        self.path.join(resource.strip_prefix("data").unwrap_or(resource))
    }
}

/// Reads a file of at most `limit_mb` megabytes.
pub fn read_file(path: &Path, limit_mb: u64) -> Result<Vec<u8>> {
    let refuse = |cause: &dyn std::fmt::Display| Error::file(path, cause);
    let metadata = fs::metadata(path).map_err(|error| refuse(&error))?;
    if !metadata.is_file() {
        return Err(refuse(&"this is not a file"));
    }
    if metadata.len() > limit_mb << 20 {
        return Err(refuse(&format!("it is over the limit of {limit_mb} MB")));
    }
    fs::read(path).map_err(|error| refuse(&error))
}

/// The same for a file of text.
pub fn read_text(path: &Path, limit_mb: u64) -> Result<String> {
    let bytes = read_file(path, limit_mb)?;
    user_text::decode(&bytes).map(String::from).map_err(|error| Error::file(path, error))
}

/// What is directly in `folder` and not hidden, in the order of the names. A folder that cannot be
/// read has nothing.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths = Vec::from_iter(paths.filter(|path| !user_text::is_hidden(path)));
    paths.sort_by_cached_key(|path| (folded_name(path), path.clone()));
    paths.into_iter()
}

fn folded_name(path: &Path) -> String {
    user_text::fold(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// Whether the file's name reads as `name`. Systems differ in how they store accents and capitals.
pub fn is_named(path: &Path, name: &str) -> bool {
    folded_name(path) == user_text::fold(name)
}

/// The scenes directly in `folder`, as [`paths_in`] has them.
pub fn scenes_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    paths_in(folder).filter(|path| is_scene(path) && path.is_file())
}

/// Whether `path` is named like a scene.
pub fn is_scene(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rgs"))
}
