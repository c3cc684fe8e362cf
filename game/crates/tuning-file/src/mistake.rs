//! What is wrong with the data, and where.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

pub(crate) const MOST_KIB: u64 = 64;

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

    /// `path` could not be read.
    pub fn unreadable(path: &Path, error: io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::IsADirectory => "it is not a file".into(),
            io::ErrorKind::FileTooLarge => format!("it is larger than {MOST_KIB} KiB"),
            _ => format!("it cannot be read: {error}"),
        };
        Self::in_whole(path, cause)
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
