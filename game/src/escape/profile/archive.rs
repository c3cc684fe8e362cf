//! Where runs are kept: the saves, the folder of replays and the records. All the work is done on the
//! writer's thread, in the order in which it was asked for.

use super::{
    records::{Record, Records},
    saves,
    saves::{SaveFile, write_replay},
};
use crate::{
    engine::{
        storage,
        storage::{BackgroundWriter, Folders, Lock},
    },
    escape::{replay::*, run::prelude::*},
};
use fyrox::core::parking_lot::Mutex;
use jiff::Timestamp;
use std::collections::HashMap;

/// For a player without a home folder it is empty, and keeps nothing.
#[derive(Clone)]
pub struct Archive(Arc<Mutex<Option<Files>>>);

struct Files {
    folders: Folders,
    /// Those made since the game started, which a full disk may not have yet.
    own: Records,
    /// Of the runs that go on, by their start.
    saves: HashMap<Timestamp, SaveFile>,
}

impl Archive {
    pub fn new(folders: Option<Folders>) -> Self {
        let files = folders.map(|folders| Files {
            folders,
            own: Records::default(),
            saves: HashMap::new(),
        });
        Self(Arc::new(files.into()))
    }

    fn ask<T: Default + Send + 'static>(
        &self,
        writer: &mut BackgroundWriter,
        work: impl FnOnce(&mut Files, &mut Vec<Notice>) -> T + Send + 'static,
    ) -> Task<T> {
        let files = self.0.clone();
        writer.ask(move |notices| {
            files.lock().as_mut().map(|it| work(it, notices)).unwrap_or_default()
        })
    }

    /// Work on the run that was `started` then, which is tried again if it fails.
    fn order(
        &self,
        started: Timestamp,
        writer: &mut BackgroundWriter,
        work: impl Fn(&mut Files, &mut Vec<Notice>) -> Result<(), Notice> + Send + 'static,
    ) {
        let files = self.0.clone();
        writer.order(started, move |notices| {
            files.lock().as_mut().map_or(Ok(()), |it| work(it, notices))
        });
    }

    /// With those that other copies of the game have added.
    pub fn records(&self, writer: &mut BackgroundWriter) -> Task<Records> {
        self.ask(writer, |files, notices| files.records(notices))
    }

    /// The best run on `course` whose replay is still there.
    pub fn best_replay(&self, course: u32, writer: &mut BackgroundWriter) -> Task<Option<Replay>> {
        self.ask(writer, move |files, notices| {
            let read = |run: &Record| Replay::read(&run.replay_in(&files.folders)).ok();
            files.records(notices).ranked_on(course).into_iter().find_map(read)
        })
    }

    /// The runs that can be continued, as the disk has them now, the one played last first.
    pub fn saves(&self, writer: &mut BackgroundWriter) -> Task<Vec<Replay>> {
        self.ask(writer, |files, notices| {
            let mut saves = saves::all(&files.folders, notices);
            // Their records or replays could not be written when they ended.
            for over in saves.extract_if(.., |save| save.recording.is_over()) {
                files.saves.insert(over.recording.started, SaveFile::taking_over(&over));
                let outcome = files.keep(&over.recording, notices);
                notices.extend(outcome.err());
            }
            let has_ended =
                |run: &Recording| files.own.runs.iter().any(|it| it.started == run.started);
            saves.retain(|save| save.recording.has_play() && !has_ended(&save.recording));
            saves
        })
    }

    /// Lets the run that was `started` then replace a save: its own, or one that the player gives up.
    pub fn take_over(&self, saved: &Replay, started: Timestamp, writer: &mut BackgroundWriter) {
        let file = SaveFile::taking_over(saved);
        self.ask(writer, move |files, _| drop(files.saves.insert(started, file)));
    }

    /// Turns a save into a replay.
    pub fn give_up(&self, saved: &Replay, writer: &mut BackgroundWriter) {
        let file = SaveFile::taking_over(saved);
        self.order(saved.recording.started, writer, move |files, notices| {
            file.remove(None, &files.folders, notices)
        });
    }

    /// Keeps a run: as a save while it goes on, and as a replay and a record once it is over.
    pub fn keep(&self, run: Recording, writer: &mut BackgroundWriter) {
        self.order(run.started, writer, move |files, notices| files.keep(&run, notices));
    }

    /// Keeps a run as a replay alone.
    pub fn keep_replay(&self, run: Recording, writer: &mut BackgroundWriter) {
        self.order(run.started, writer, move |files, _| write_replay(&run, &files.folders));
    }
}

impl Files {
    fn records(&self, notices: &mut Vec<Notice>) -> Records {
        let mut records: Records =
            storage::load(&self.folders.records(), notices).unwrap_or_default();
        records.merge(&self.own);
        records
    }

    fn keep(&mut self, run: &Recording, notices: &mut Vec<Notice>) -> Result<(), Notice> {
        let (folders, file) = (&self.folders, self.saves.entry(run.started).or_default());
        if !run.is_over() {
            return file.write(run, folders, notices);
        }
        let record = Records { runs: Vec::from_iter(Record::of(run).filter(|_| run.ranked)) };
        self.own.merge(&record);
        // The save goes last, so that a kill at any point leaves the run somewhere.
        match [write_replay(run, folders), add_records(folders, &record, notices)] {
            [Ok(()), Ok(())] => file.remove(Some(run), folders, notices),
            [replay, record] => {
                let saved = file.write(run, folders, notices);
                notices.extend([replay.clone(), saved].into_iter().filter_map(Result::err));
                record.and(replay)
            }
        }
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
