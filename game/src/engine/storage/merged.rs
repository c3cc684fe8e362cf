//! A file that only grows, and that several copies of the game may add to at once.

use super::{Lock, Stored, load, write};
use crate::engine::notice::Notice;
use std::path::PathBuf;

pub trait Merge: Stored + Clone + Default + PartialEq {
    /// Takes from `others` what is new or better.
    fn merge(&mut self, others: &Self);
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
