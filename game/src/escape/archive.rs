//! Where runs are kept: the save, the folder of replays and the records.

use super::{
    records::{Record, Records},
    replay::Recording,
};
use crate::platform::storage::{self, Folders, Lock, Notice, Scribe};
use std::{
    fs,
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
    pub fn saved_run(&mut self, scribe: &mut Scribe) -> Option<Recording> {
        scribe.finish();
        let saved: Recording = storage::load(&self.folders.save(), &mut scribe.notices)?;
        if saved.is_over() {
            // Its record could not be written when it ended.
            self.keep(saved, scribe);
            return None;
        }
        Some(saved)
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
        self.own.merge(&Records { runs: Vec::from_iter(recording.ranked.then_some(record)) });
        let own = self.own.clone();
        scribe.order(move |notices| {
            // The save goes last, so that a kill at any point leaves the run somewhere.
            let replay = shelve(&folders, &recording);
            let recorded = add_records(&folders, &own, notices);
            let is_recorded = recorded.is_ok();
            notices.extend([replay.err(), recorded.err()].into_iter().flatten());
            end_save(&folders, &recording, is_recorded, notices)
        });
    }

    /// Writes the records that could not be written before, if there are any.
    pub fn catch_up(&self, scribe: &mut Scribe) {
        let (folders, own) = (self.folders.clone(), self.own.clone());
        if !own.runs.is_empty() {
            scribe.order(move |notices| add_records(&folders, &own, notices));
        }
    }

    /// Keeps a run as a replay alone.
    pub fn shelve(&self, recording: Recording, scribe: &mut Scribe) {
        let folders = self.folders.clone();
        scribe.order(move |_| shelve(&folders, &recording));
    }
}

fn shelve(folders: &Folders, recording: &Recording) -> Result<(), Notice> {
    let path = folders.replays().join(recording.file_name());
    if recording.has_play() { storage::write(&path, recording) } else { Ok(()) }
}

/// There is one save. Another run's stays until this one is really played, and then goes among the
/// replays first.
fn save(folders: &Folders, recording: &Recording, notices: &mut Vec<Notice>) -> Result<(), Notice> {
    let path = folders.save();
    let lock = Lock::beside(&path)?;
    let earlier = lock.load::<Recording>(notices)?;
    if let Some(other) =
        earlier.filter(|other| other.started != recording.started && other.has_play())
    {
        if !recording.has_play() {
            return Ok(());
        }
        shelve(folders, &other).map_err(|notice| Notice {
            cause: format!(
                "the run in it must first go to {}, and {}",
                notice.path.display(),
                notice.cause
            ),
            path: path.clone(),
            ..notice
        })?;
    }
    storage::write(&path, recording)
}

fn add_records(folders: &Folders, own: &Records, notices: &mut Vec<Notice>) -> Result<(), Notice> {
    let path = folders.records();
    let lock = Lock::beside(&path)?;
    let mut records = lock.load::<Records>(notices)?.unwrap_or_default();
    let before = records.runs.len();
    records.merge(own);
    if records.runs.len() > before { storage::write(&path, &records) } else { Ok(()) }
}

/// Removes the save of a run that is `over`. Until that has its record, the save holds its end.
fn end_save(
    folders: &Folders,
    over: &Recording,
    is_recorded: bool,
    notices: &mut Vec<Notice>,
) -> Result<(), Notice> {
    let path = folders.save();
    let lock = Lock::beside(&path)?;
    match lock.load::<Recording>(notices)?.filter(|saved| saved.started == over.started) {
        None => Ok(()),
        Some(_) if is_recorded => {
            fs::remove_file(&path).map_err(|error| Notice::not_saved(&path, &error))
        }
        Some(_) => storage::write(&path, over),
    }
}
