//! Where the game's own data is.

use super::Scratch;
use crate::engine::error::{Error, Result};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// Every copy of the game's data has this file.
const MARKER_FILE: &str = "shaders/pixel.shader";

/// The folder of levels, pictures, sounds and texts.
#[derive(Clone, Debug)]
pub struct DataDir {
    path: PathBuf,
    /// Removes a temporary folder when its last user goes.
    _temporary: Option<Arc<Scratch>>,
}

impl DataDir {
    /// Uses the folder at `path`.
    pub fn at(path: &Path) -> Result<Self> {
        if !disk::is_file(&path.join(MARKER_FILE)) {
            let cause = format!("this is not the game's data folder: it has no {MARKER_FILE}");
            return Err(Error::file(path, cause));
        }
        let path = disk::absolute(path).map_err(|error| Error::file(path, error))?;
        Ok(Self { path, _temporary: None })
    }

    /// Uses a temporary folder, for as long as the result lives.
    pub fn in_scratch(folder: Scratch) -> Result<Self> {
        Ok(Self { path: Self::at(folder.path())?.path, _temporary: Some(Arc::new(folder)) })
    }

    /// In a browser, all but the title's files come later: how many bytes have, and of how many.
    pub fn download(&self) -> Option<(u32, u32)> {
        disk::download()
    }

    /// A copy for the engine, which never drops all that it holds.
    pub fn without_ownership(&self) -> Self {
        Self { path: self.path.clone(), _temporary: None }
    }

    /// The folder itself, as an absolute path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Where a file that the game cannot do without is, or else that it is missing.
    pub fn require(&self, resource: &str) -> Result<PathBuf> {
        let path = self.resolve(resource);
        if disk::is_file(&path) {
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
