//! A file that only grows, and that several copies of the game may add to at once.

use super::{Folders, Lock, Stored, load, read, write};
use crate::engine::notice::Notice;
use std::path::{Path, PathBuf};

pub trait Merge: Stored + Clone + Default + PartialEq {
    /// Takes from `others` what is new or better.
    fn merge(&mut self, others: &Self);
}

/// Says that one of the player's files is of a [`Merge`] type, so that it is exported and imported.
pub struct Merger {
    pub file: fn(&Folders) -> PathBuf,
    pub add: AddFile,
}

/// Adds what the first file holds to the second.
type AddFile = fn(&Path, PathBuf, &mut Vec<Notice>) -> Result<(), Notice>;

inventory::collect!(Merger);

impl Merger {
    pub const fn of<T: Merge>(file: fn(&Folders) -> PathBuf) -> Self {
        Self {
            file,
            add: |source, path, notices| {
                let new = read::<T>(source).map_err(|flaw| flaw.notice(source))?;
                MergedFile::new(path).add(&new, notices)
            },
        }
    }
}

pub struct MergedFile<T> {
    path: PathBuf,
    /// What has been added since the game started, which a full disk may not have yet.
    pub own: T,
}

impl<T: Merge> MergedFile<T> {
    pub fn new(path: PathBuf) -> Self {
        Self { path, own: T::default() }
    }

    pub fn read(&self, notices: &mut Vec<Notice>) -> T {
        let mut all: T = load(&self.path, notices).unwrap_or_default();
        all.merge(&self.own);
        all
    }

    pub fn add(&mut self, new: &T, notices: &mut Vec<Notice>) -> Result<(), Notice> {
        self.own.merge(new);
        let lock = Lock::beside(&self.path)?;
        let stored = lock.load::<T>(notices)?.unwrap_or_default();
        let mut all = stored.clone();
        all.merge(&self.own);
        if all == stored { Ok(()) } else { write(&self.path, &all) }
    }
}

/// Registers the [`Merger`] of a type, with the method of [`Folders`] that names its file.
macro_rules! merged_file {
    ($kind:ty, $file:ident) => {
        inventory::submit!($crate::engine::storage::Merger::of::<$kind>(
            $crate::engine::storage::Folders::$file
        ));
    };
}
pub(crate) use merged_file;
