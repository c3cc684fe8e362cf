//! Trouble with a file that play can go on without.

use crate::engine::{error::Error, platform::IS_BROWSER};
use std::{
    fmt::Display,
    io,
    io::ErrorKind,
    path::{Path, PathBuf},
};
use strum_macros::{AsRefStr, EnumIter};
use ticks::Ticks;

/// Each has a text `notice-NAME`, with the variables `$file`, `$detail` and `$cause`. The cause is in
/// English, so other languages say what the trouble and its detail tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    DiskFull,
    ReadOnly,
    /// These two are a browser's forms of those.
    StorageFull,
    StorageForbidden,
    NotSaved,
    NotRead,
    NoHome,
    /// The detail of these two is the name that the file is now kept under.
    DamagedSetAside,
    NewerSetAside,
    Damaged,
    Newer,
    /// The detail is the numbers of the lines.
    BadLines,
    MusicSkipped,
    LevelRestarted,
    /// Another copy of the game has finished the run.
    SaveGone,
    /// The detail is the tick.
    Differs,
    /// With no more to say than its cause.
    NotPlayable,
    /// The detail of these two is the path of the file that a level or a pack needs.
    FileMissing,
    FileUnfit,
    TooLarge,
    LeadsOutside,
    BadPack,
    /// These are the steps of a level's check.
    LevelGround,
    LevelParts,
    LevelFields,
    LevelWires,
    LevelPlaces,
    LevelUnfair,
    LevelOnward,
    LevelLoops,
    NoPack,
    ProgramMissing,
    ScriptFailed,
    NoRelay,
    BadLink,
    LanguageName,
    NoLanguage,
}

/// The screen tells the trouble in the player's language; standard error gets the whole cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}{cause}", path.display(), if path.as_os_str().is_empty() { "" } else { ": " })]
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
            ErrorKind::QuotaExceeded if IS_BROWSER => Trouble::StorageFull,
            ErrorKind::PermissionDenied if IS_BROWSER => Trouble::StorageForbidden,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Trouble::DiskFull,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Trouble::ReadOnly,
            _ => Trouble::NotSaved,
        };
        Self::new(trouble, path, format!("it could not be saved: {error}"))
    }

    pub fn no_home() -> Self {
        let cause = "there is no home folder, so nothing is saved; name one with --user-dir";
        Self::new(Trouble::NoHome, Path::new("~"), cause)
    }

    /// Of a replay that stops playing as it was recorded.
    pub fn differs(path: &Path, Ticks(tick): Ticks) -> Self {
        Self::new(Trouble::Differs, path, format!("tick {tick} is the first that differs"))
            .with_detail(tick)
    }
}

impl From<Notice> for Error {
    fn from(notice: Notice) -> Self {
        match notice.path.as_os_str().is_empty() {
            true => Self::Machine(notice.cause),
            false => Self::File(notice),
        }
    }
}

impl From<Error> for Notice {
    fn from(error: Error) -> Self {
        match error {
            Error::File(notice) => notice,
            other => Self::new(Trouble::NotPlayable, Path::new(""), other),
        }
    }
}
