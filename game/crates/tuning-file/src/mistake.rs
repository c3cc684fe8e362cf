//! What is wrong with the data, and where.

use std::{
    fmt,
    path::{Path, PathBuf},
};

/// Why data was refused. It is shown as `path:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Mistake {
    /// The file or folder.
    pub path: PathBuf,
    /// Counted from 1. `None` if the mistake is in a folder, or in a file as a whole.
    pub line: Option<usize>,
    /// What is wrong, in English.
    pub cause: String,
}

impl Mistake {
    /// A mistake that has no line.
    pub fn in_whole(path: &Path, cause: impl fmt::Display) -> Self {
        Self { path: path.to_owned(), line: None, cause: cause.to_string() }
    }

    /// The system would not read `path`.
    pub fn unreadable(path: &Path, error: std::io::Error) -> Self {
        Self::in_whole(path, format!("it cannot be read: {error}"))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.path.display())?;
        if let Some(line) = self.line {
            write!(formatter, ":{line}")?;
        }
        write!(formatter, ": {}", self.cause)
    }
}
