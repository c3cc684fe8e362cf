use super::{Error, Result};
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

    pub(super) fn temporary(folder: TempDir) -> Result<Self> {
        Ok(Self { path: Self::at(folder.path())?.path, _temporary: Some(Arc::new(folder)) })
    }

    /// A copy for the engine, which never drops all that it holds.
    pub(super) fn without_ownership(&self) -> Self {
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
    pub(crate) fn require(&self, resource: &str) -> Result<PathBuf> {
        let path = self.resolve(resource);
        if path.is_file() {
            Ok(path)
        } else {
            Err(Error::file(path, "this file of the game is missing"))
        }
    }

    /// Where the file that the engine knows as `data/...` really is.
    pub(crate) fn resolve(&self, resource: impl AsRef<Path>) -> PathBuf {
        let resource = resource.as_ref();
        self.path.join(resource.strip_prefix("data").unwrap_or(resource))
    }
}

/// Reads a file of at most `limit_mb` megabytes, without its byte-order mark.
pub fn read_file(path: &Path, limit_mb: u64) -> Result<Vec<u8>> {
    let refuse = |cause: &dyn std::fmt::Display| Error::file(path, cause);
    let metadata = fs::metadata(path).map_err(|error| refuse(&error))?;
    if !metadata.is_file() {
        return Err(refuse(&"this is not a file"));
    }
    if metadata.len() > limit_mb << 20 {
        return Err(refuse(&format!("it is over the limit of {limit_mb} MB")));
    }
    let mut bytes = fs::read(path).map_err(|error| refuse(&error))?;
    if bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(.."\u{feff}".len());
    }
    Ok(bytes)
}

/// What is directly in `folder`, in no set order. A folder that cannot be read has nothing.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The scenes directly in `folder`, in no set order. A folder that cannot be read has none.
pub fn scenes_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    paths_in(folder).filter(|path| is_scene(path) && path.is_file())
}

/// Whether `path` is named like a scene.
pub fn is_scene(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rgs"))
}
