use crate::engine::notice::{Notice, Trouble};
use std::{fmt::Display, path::Path};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why the game cannot go on, as a sentence for its user.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file is missing, damaged or describes something unplayable.
    #[error(transparent)]
    File(Notice),
    /// The machine lacks something, such as a display.
    #[error("{0}")]
    Machine(String),
    /// A match could not be had on those terms, or could not be hosted, joined or finished.
    #[error("{0}")]
    Match(String),
    /// Standard input or output failed.
    #[error(transparent)]
    Stream(#[from] std::io::Error),
}

impl From<tuning_file::Mistake> for Error {
    fn from(mistake: tuning_file::Mistake) -> Self {
        let place = mistake.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        Self::file(mistake.path, place + &mistake.cause)
    }
}

impl Error {
    pub fn file(path: impl AsRef<Path>, cause: impl Display) -> Self {
        Self::File(Notice::new(Trouble::NotPlayable, path.as_ref(), cause))
    }
}
