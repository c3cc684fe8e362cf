//! Where the game's own data is.

use crate::engine::error::{Error, Result};
use std::{
    env,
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
