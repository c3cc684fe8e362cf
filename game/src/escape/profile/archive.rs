//! Where runs are kept: the saves, the folder of replays and the records.

use super::{
    records::{Record, Records},
    saves,
    saves::{SaveFile, write_replay},
};
use crate::{
    engine::{
        storage,
        storage::{BackgroundWriter, Folders, Lock, Notice},
    },
    escape::replay::Recording,
};
use jiff::Timestamp;
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

pub struct Archive {
    folders: Folders,
    /// Those made since the game started, which a full disk may not have yet.
    own: Records,
    /// Of the runs that go on, by their start. Only the scribe's thread uses them.
    files: HashMap<Timestamp, Arc<Mutex<SaveFile>>>,
}

impl Archive {
    pub fn new(folders: Folders) -> Self {
        Self { folders, own: Records::default(), files: HashMap::new() }
    }

    /// With those that other copies of the game have added.
    pub fn records(&self, writer: &mut BackgroundWriter) -> Records {
        writer.finish();
        let stored = storage::load(&self.folders.records(), &mut writer.notices);
        let mut records: Records = stored.unwrap_or_default();
        records.merge(&self.own);
        records
    }

    /// The runs that can be continued, as the disk has them now, the one played last first.
    pub fn saves(&mut self, writer: &mut BackgroundWriter) -> Vec<(PathBuf, Recording)> {
        writer.finish();
        let mut saves = saves::all(&self.folders, &mut writer.notices);
        // Their records or replays could not be written when they ended.
        for (path, over) in saves.extract_if(.., |(_, run)| run.is_over()) {
            self.take_over((path, &over), over.started);
            self.keep(over, writer);
        }
        let has_ended = |run: &Recording| self.own.runs.iter().any(|it| it.started == run.started);
        saves.retain(|(_, run)| run.has_play() && !has_ended(run));
        saves
    }

    /// Lets the run that was `started` then replace a save: its own, or one that the player gives up.
    pub fn take_over(&mut self, (path, saved): (PathBuf, &Recording), started: Timestamp) {
        self.files.insert(started, Arc::new(SaveFile::taking_over(path, saved).into()));
    }

    /// Turns a save into a replay.
    pub fn give_up(&self, (path, saved): (PathBuf, &Recording), writer: &mut BackgroundWriter) {
        let (folders, mut file) = (self.folders.clone(), SaveFile::taking_over(path, saved));
        writer.order(saved.started, move |notices| file.remove(None, &folders, notices));
    }

    pub fn replay_of(&self, record: &Record) -> PathBuf {
        self.folders.replays().join(Path::new(&record.replay).file_name().unwrap_or_default())
    }

    /// Keeps a run: as a save while it goes on, and as a replay and a record once it is over.
    pub fn keep(&mut self, run: Recording, writer: &mut BackgroundWriter) {
        let (folders, file) =
            (self.folders.clone(), self.files.entry(run.started).or_default().clone());
        let record = Records { runs: Vec::from_iter(Record::of(&run).filter(|_| run.ranked)) };
        self.own.merge(&record);
        self.files.retain(|&started, _| started != run.started || !run.is_over());
        writer.order(run.started, move |notices| {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            if !run.is_over() {
                return file.write(&run, &folders, notices);
            }
            // The save goes last, so that a kill at any point leaves the run somewhere.
            match [write_replay(&run, &folders), add_records(&folders, &record, notices)] {
                [Ok(()), Ok(())] => file.remove(Some(&run), &folders, notices),
                [replay, record] => {
                    let saved = file.write(&run, &folders, notices);
                    notices.extend([replay.clone(), saved].into_iter().filter_map(Result::err));
                    record.and(replay)
                }
            }
        });
    }

    /// Keeps a run as a replay alone.
    pub fn shelve(&self, run: Recording, writer: &mut BackgroundWriter) {
        let folders = self.folders.clone();
        writer.order(run.started, move |_| write_replay(&run, &folders));
    }
}

fn add_records(folders: &Folders, new: &Records, notices: &mut Vec<Notice>) -> Result<(), Notice> {
    let path = folders.records();
    let lock = Lock::beside(&path)?;
    let mut records = lock.load::<Records>(notices)?.unwrap_or_default();
    let before = records.runs.len();
    records.merge(new);
    if records.runs.len() > before { storage::write(&path, &records) } else { Ok(()) }
}
