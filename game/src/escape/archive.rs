//! Where runs are kept: the save, the folder of replays and the records.

use super::{
    records::{Record, Records},
    replay::Recording,
};
use crate::platform::storage::{self, Folders, Lock, Notice, Scribe};
use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

pub struct Archive {
    folders: Folders,
    /// Those made since the game started. Each write adds all that the file lacks, so a disk that
    /// was full for a while loses none.
    own: Records,
}

impl Archive {
    pub fn new(folders: Folders) -> Self {
        Self { folders, own: Records::default() }
    }

    /// With those that other copies of the game have added.
    pub fn records(&self, scribe: &mut Scribe) -> Records {
        scribe.finish();
        let stored = storage::load(&self.folders.records(), &mut scribe.notices);
        let mut records: Records = stored.unwrap_or_default();
        records.merge(&self.own);
        records
    }

    /// The run to continue.
    pub fn saved_run(&self, scribe: &mut Scribe) -> Option<Recording> {
        scribe.finish();
        storage::load(&self.folders.save(), &mut scribe.notices)
    }

    pub fn replay_of(&self, record: &Record) -> PathBuf {
        self.folders.replays().join(Path::new(&record.replay).file_name().unwrap_or_default())
    }

    /// Keeps a run: as the save while it goes on, and as a replay and a record once it is over.
    pub fn keep(&mut self, recording: Recording, scribe: &mut Scribe) {
        let folders = self.folders.clone();
        let Some(record) = Record::of(&recording) else {
            return scribe.order(move |notices| save(&folders, &recording, notices));
        };
        self.own.runs.extend(recording.ranked.then_some(record));
        let own = self.own.clone();
        scribe.order(move |notices| {
            // The save goes last, so that a kill at any point leaves the run somewhere.
            let replay = shelve(&folders, &recording);
            notices.extend(replay.err());
            add_records(&folders, &own, notices)?;
            forget_save(&folders, &recording, notices)
        });
    }

    /// Keeps a run as a replay alone.
    pub fn shelve(&self, recording: Recording, scribe: &mut Scribe) {
        let folders = self.folders.clone();
        scribe.order(move |_| shelve(&folders, &recording));
    }
}

fn shelve(folders: &Folders, recording: &Recording) -> Result<(), Notice> {
    let has_play = recording.legs.iter().any(|leg| !leg.moments.is_empty());
    let path = folders.replays().join(recording.file_name());
    if has_play { storage::write(&path, recording) } else { Ok(()) }
}

/// There is one save, so another run's goes among the replays first.
fn save(folders: &Folders, recording: &Recording, notices: &mut Vec<Notice>) -> Result<(), Notice> {
    let path = folders.save();
    let lock = Lock::beside(&path)?;
    let earlier = lock.load::<Recording>(notices)?;
    if let Some(other) = earlier.filter(|earlier| earlier.started != recording.started) {
        shelve(folders, &other)?;
    }
    storage::write(&path, recording)
}

fn add_records(folders: &Folders, own: &Records, notices: &mut Vec<Notice>) -> Result<(), Notice> {
    let path = folders.records();
    let lock = Lock::beside(&path)?;
    let mut records = lock.load::<Records>(notices)?.unwrap_or_default();
    records.merge(own);
    storage::write(&path, &records)
}

fn forget_save(
    folders: &Folders,
    over: &Recording,
    notices: &mut Vec<Notice>,
) -> Result<(), Notice> {
    let path = folders.save();
    let lock = Lock::beside(&path)?;
    if lock.load::<Recording>(notices)?.is_none_or(|saved| saved.started != over.started) {
        return Ok(());
    }
    match fs::remove_file(&path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Notice::not_saved(&path, &error)),
        _ => Ok(()),
    }
}
