//! Trouble with a file that play can go on without.

use crate::engine::{error::Error, text::Text};
use std::{
    fmt::Display,
    io,
    io::ErrorKind,
    path::{Path, PathBuf},
};
use strum_macros::{AsRefStr, EnumIter};
use ticks::Ticks;

/// Each has a text `notice-NAME`, with the variables `$file` and `$detail`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    DiskFull,
    ReadOnly,
    NotSaved,
    NotRead,
    NoHome,
    /// The detail of these two is the name that the file is now kept under.
    DamagedSetAside,
    NewerSetAside,
    Damaged,
    Newer,
    /// The detail is the numbers of the lines.
    BadSettings,
    MusicSkipped,
    LevelRestarted,
    /// Another copy of the game has finished the run.
    SaveGone,
    /// The detail is the tick.
    Differs,
    NotPlayable,
    /// The detail is the whole cause, with the name of the node.
    ScriptFailed,
}

/// The screen tells the trouble in the player's language; standard error gets the whole cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Notice {
    pub trouble: Trouble,
    pub path: PathBuf,
    pub detail: String,
    pub cause: String,
}

impl Notice {
    pub fn new(trouble: Trouble, path: &Path, cause: impl Display) -> Self {
        Self { trouble, path: path.into(), detail: String::new(), cause: cause.to_string() }
    }

    pub fn with_detail(self, detail: impl Display) -> Self {
        Self { detail: detail.to_string(), ..self }
    }

    pub fn not_saved(path: &Path, error: &io::Error) -> Self {
        let trouble = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Trouble::DiskFull,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Trouble::ReadOnly,
            _ => Trouble::NotSaved,
        };
        Self::new(trouble, path, format!("it could not be saved: {error}"))
    }

    /// Of a replay that stops playing as it was recorded.
    pub fn differs(path: &Path, Ticks(tick): Ticks) -> Self {
        Self::new(Trouble::Differs, path, format!("tick {tick} is the first that differs"))
            .with_detail(tick)
    }

    pub fn in_words(&self, text: &Text) -> String {
        let file = self.path.file_name().unwrap_or_default().to_string_lossy();
        let id = format!("notice-{}", self.trouble.as_ref());
        text.with(&id, [("file", file.into()), ("detail", self.detail.as_str().into())])
    }
}

impl From<Notice> for Error {
    fn from(notice: Notice) -> Self {
        match notice.path.as_os_str().is_empty() {
            true => Self::Machine(notice.cause),
            false => Self::file(notice.path, notice.cause),
        }
    }
}

impl From<Error> for Notice {
    fn from(error: Error) -> Self {
        let (path, cause) = match error {
            Error::File { path, cause } => (path, cause),
            other => (PathBuf::new(), other.to_string()),
        };
        Self::new(Trouble::NotPlayable, &path, &cause).with_detail(cause)
    }
}
