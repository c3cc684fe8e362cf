//! Reading, writing, locking and setting aside.

use crate::engine::notice::{Notice, Trouble};
use disk::{Disk, Readers};
use serde::{Deserialize, de::DeserializeOwned};
use std::{
    io,
    io::ErrorKind,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};
use tuning_file::Files;
use web_time::Instant;

/// Another copy of the game holds the lock for a few milliseconds, unless it has been stopped.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// What a file holds.
pub trait Stored: Sized {
    const LIMIT_MB: u64;
    fn decode(bytes: &[u8]) -> Result<Self, Flaw>;
    fn encode(&self) -> io::Result<Vec<u8>>;
}

/// Why a file was not taken.
#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("{0}")]
    Damaged(String),
    #[error("it is in format {0}, from a newer version of the game; update the game")]
    Newer(u32),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

impl Flaw {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    /// For a file that stays where it is.
    pub fn notice(&self, path: &Path) -> Notice {
        let trouble = match self {
            Self::Damaged(_) => Trouble::Damaged,
            Self::Newer(_) => Trouble::Newer,
            Self::Unreadable(_) => Trouble::NotRead,
        };
        Notice::new(trouble, path, self)
    }

    fn is_absence(&self) -> bool {
        matches!(self, Self::Unreadable(error)
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory))
    }
}

/// Reads a JSON object whose `format` is at most `newest`.
pub fn versioned_json<T: DeserializeOwned>(bytes: &[u8], newest: u32) -> Result<T, Flaw> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let text = user_text::decode(bytes).map_err(Flaw::damaged)?;
    match serde_json::from_str(&text).map_err(Flaw::damaged)? {
        Header { format } if format > newest => Err(Flaw::Newer(format)),
        _ => serde_json::from_str(&text).map_err(Flaw::damaged),
    }
}

pub fn read<T: Stored>(path: &Path) -> Result<T, Flaw> {
    T::decode(&read_bytes(path, T::LIMIT_MB)?)
}

pub fn read_bytes(path: &Path, limit_mb: u64) -> Result<Vec<u8>, Flaw> {
    Disk.read(path, limit_mb << 20).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => Flaw::damaged(format!("it is over the limit of {limit_mb} MB")),
        ErrorKind::IsADirectory => io::Error::other("this is not a file").into(),
        _ => error.into(),
    })
}

/// What one of the game's own files holds, if it is there and sound. A bad one is set aside.
pub fn load<T: Stored>(path: &Path, notices: &mut Vec<Notice>) -> Option<T> {
    let outcome = match read(path) {
        Ok(value) => Ok(Some(value)),
        Err(flaw) if flaw.is_absence() => Ok(None),
        Err(flaw) => {
            Lock::beside(path).map_err(|_| flaw.notice(path)).and_then(|lock| lock.load(notices))
        }
    };
    outcome.map_err(|notice| notices.push(notice)).ok().flatten()
}

/// Writes a new file, syncs it, and renames it over the old one.
pub fn write<T: Stored>(path: &Path, value: &T) -> Result<(), Notice> {
    let replace = || {
        let bytes = value.encode()?;
        if bytes.len() as u64 > T::LIMIT_MB << 20 {
            return Err(io::Error::other(format!("it is over the limit of {} MB", T::LIMIT_MB)));
        }
        disk::replace(path, &bytes, Readers::Usual)
    };
    replace().map_err(|error| Notice::not_saved(path, &error))
}

/// While it lives, no other copy of the game changes the files of one folder.
pub struct Lock<'a> {
    path: &'a Path,
    _held: disk::Lock,
}

impl<'a> Lock<'a> {
    /// For changing the file at `path`.
    pub fn beside(path: &'a Path) -> Result<Self, Notice> {
        let take = || {
            let start = Instant::now();
            loop {
                if let Some(held) = disk::Lock::try_on(&path.with_file_name(".lock"))? {
                    return Ok(Self { path, _held: held });
                }
                if start.elapsed() > LOCK_PATIENCE {
                    return Err(io::Error::other("another copy of the game holds the folder"));
                }
                thread::sleep(Duration::from_millis(1));
            }
        };
        take().map_err(|error| Notice::not_saved(path, &error))
    }

    /// What the file holds now. After `Ok`, writing over it loses nothing unseen.
    pub fn load<T: Stored>(&self, notices: &mut Vec<Notice>) -> Result<Option<T>, Notice> {
        let (flaw, trouble, word) = match read(self.path) {
            Ok(value) => return Ok(Some(value)),
            Err(flaw) if flaw.is_absence() => return Ok(None),
            Err(flaw @ Flaw::Unreadable(_)) => return Err(flaw.notice(self.path)),
            Err(flaw @ Flaw::Damaged(_)) => (flaw, Trouble::DamagedSetAside, "damaged"),
            Err(flaw @ Flaw::Newer(_)) => (flaw, Trouble::NewerSetAside, "newer"),
        };
        let aside = self.free_name(word);
        disk::rename(self.path, &aside).map_err(|_| flaw.notice(self.path))?;
        let name = aside.file_name().unwrap_or_default().display();
        let cause = format!("{flaw}; the file is kept as {name}");
        notices.push(Notice::new(trouble, self.path, cause).with_detail(name));
        Ok(None)
    }

    pub fn remove(self) -> Result<(), Notice> {
        disk::remove(self.path).map_err(|error| Notice::not_saved(self.path, &error))
    }

    fn free_name(&self, word: &str) -> PathBuf {
        let names =
            (1_u64..).map(|number| self.path.with_added_extension(format!("{word}-{number}")));
        names.into_iter().find(|name| disk::own_info(name).is_err()).unwrap_or_default()
    }
}

/// While it lives, no other copy of the game can claim the same file.
pub struct Claim {
    pub path: PathBuf,
    _held: disk::Lock,
}

impl Claim {
    pub fn on(path: PathBuf) -> Option<Self> {
        let held = disk::Lock::try_on(&path.with_extension("lock")).ok()??;
        Some(Self { path, _held: held })
    }
}
