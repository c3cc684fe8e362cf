//! Where runs are kept: the saves, the folder of replays, the records, the medals, the daily
//! attempts and the journal. All the work is done on the writer's thread, in the order in which it was asked for.

mod descent;
mod journal;

use super::{
    daily::{Dailies, FirstAttempts},
    journal::{Badge, Journal},
    records::{Record, Records},
    saves,
    saves::{Resumable, SaveFile, write_replay},
};
use crate::{
    engine::storage::{BackgroundWriter, Folders, MergedFile},
    escape::{profile::medals::Medals, replay::*, run::prelude::*},
};
pub use descent::{JournalCache, is_a_daily};
use fyrox::core::parking_lot::Mutex;
use jiff::Timestamp;
use std::collections::HashMap;

/// For a player without a home folder it is empty, and keeps nothing.
#[derive(Clone)]
pub struct Archive {
    files: Arc<Mutex<Option<Files>>>,
    /// Those that are still to be announced.
    earned: Arc<Mutex<Vec<Badge>>>,
    pub journal_cache: JournalCache,
}

struct Files {
    folders: Folders,
    records: MergedFile<Records>,
    medals: MergedFile<Medals>,
    attempts: MergedFile<FirstAttempts>,
    journal: MergedFile<Journal>,
    journal_cache: JournalCache,
    /// Of the runs that go on, by their start.
    saves: HashMap<Timestamp, SaveFile>,
}

impl Archive {
    pub fn new(folders: Option<Folders>) -> Self {
        let journal_cache = JournalCache::default();
        let files = folders.map(|folders| Files {
            records: MergedFile::new(folders.records()),
            medals: MergedFile::new(folders.medals()),
            attempts: MergedFile::new(folders.daily()),
            journal: MergedFile::new(folders.journal()),
            journal_cache: journal_cache.clone(),
            folders,
            saves: HashMap::new(),
        });
        Self { files: Arc::new(files.into()), earned: Arc::default(), journal_cache }
    }

    fn ask<T: Default + Send + 'static>(
        &self,
        writer: &mut BackgroundWriter,
        work: impl FnOnce(&mut Files, &mut Vec<Notice>) -> T + Send + 'static,
    ) -> Task<T> {
        let files = self.files.clone();
        writer.ask(move |notices| {
            files.lock().as_mut().map(|it| work(it, notices)).unwrap_or_default()
        })
    }

    /// Work that is tried again if it fails, until there is later work on the same `subject`.
    fn order(
        &self,
        subject: impl ToString,
        writer: &mut BackgroundWriter,
        work: impl Fn(&mut Files, &mut Vec<Notice>) -> Result<(), Notice> + Send + 'static,
    ) {
        let files = self.files.clone();
        writer.order(subject, move |notices| {
            files.lock().as_mut().map_or(Ok(()), |it| work(it, notices))
        });
    }

    /// With those that other copies of the game have added.
    pub fn records(&self, writer: &mut BackgroundWriter) -> Task<Records> {
        self.ask(writer, |files, notices| files.records.read(notices))
    }

    pub fn medals(&self, writer: &mut BackgroundWriter) -> Task<Medals> {
        self.ask(writer, |files, notices| files.medals.read(notices))
    }

    pub fn dailies(&self, writer: &mut BackgroundWriter) -> Task<Dailies> {
        self.ask(writer, |files, notices| {
            Dailies::of_the_rooms(&files.attempts.read(notices), &files.records.read(notices))
        })
    }

    /// Notes `run` if it is the first attempt at a daily.
    pub fn note_attempt(&self, run: &Recording, writer: &mut BackgroundWriter) {
        let Some(attempt) = FirstAttempts::of(run) else { return };
        self.order(format!("daily {}", run.started), writer, move |files, notices| {
            files.attempts.add(&attempt, notices)
        });
    }

    /// Whether the player has yet to finish a run, or a level of a pack.
    pub fn is_untouched(&self, writer: &mut BackgroundWriter) -> Task<bool> {
        self.ask(writer, |files, notices| {
            files.medals.read(notices).is_empty() && files.records.read(notices).runs.is_empty()
        })
    }

    /// Keeps those that are better than the player had.
    pub fn award(&self, won: Medals, writer: &mut BackgroundWriter) {
        self.order("medals", writer, move |files, notices| files.medals.add(&won, notices));
    }

    /// The best run on `course` whose replay is still there.
    pub fn best_replay(&self, course: u32, writer: &mut BackgroundWriter) -> Task<Option<Replay>> {
        self.ask(writer, move |files, notices| {
            let read = |run: &Record| Replay::read(&run.replay_in(&files.folders)).ok();
            files.records.read(notices).ranked_on(course).into_iter().find_map(read)
        })
    }

    /// The runs that can be continued, as the disk has them now, the one played last first.
    pub fn saves(&self, writer: &mut BackgroundWriter) -> Task<Vec<Replay>> {
        self.ask(writer, |files, notices| {
            let paths =
                [files.folders.save()].into_iter().chain(saves::saves_in(&files.folders.saves()));
            let mut saves = files.unfinished(paths, Files::keep, notices);
            let has_ended =
                |run: &Recording| files.records.own.runs.iter().any(|it| it.started == run.started);
            saves.retain(|save| save.recording.has_play() && !has_ended(&save.recording));
            saves
        })
    }

    /// Lets the run that was `started` then replace a save: its own, or one that the player gives up.
    pub fn take_over(
        &self,
        saved: &Replay<impl Resumable>,
        started: Timestamp,
        writer: &mut BackgroundWriter,
    ) {
        let file = SaveFile::taking_over(saved);
        self.ask(writer, move |files, _| drop(files.saves.insert(started, file)));
    }

    /// Turns a save into a replay.
    pub fn give_up<R: Resumable>(&self, saved: &Replay<R>, writer: &mut BackgroundWriter) {
        let file = SaveFile::taking_over(saved);
        self.order(saved.recording.progress().started, writer, move |files, notices| {
            file.remove::<R>(None, &files.folders, notices)
        });
    }

    /// Keeps a run: as a save while it goes on, and as a replay and a record once it is over.
    pub fn keep(&self, run: Recording, writer: &mut BackgroundWriter) {
        self.order(run.started, writer, move |files, notices| files.keep(&run, notices));
    }

    /// Keeps a run as a replay alone.
    pub fn keep_replay(&self, run: impl Resumable, writer: &mut BackgroundWriter) {
        self.order(run.progress().started, writer, move |files, _| {
            write_replay(&run, &files.folders)
        });
    }
}

impl Files {
    fn keep(&mut self, run: &Recording, notices: &mut Vec<Notice>) -> Result<(), Notice> {
        let (folders, file) = (&self.folders, self.saves.entry(run.started).or_default());
        let note = |notices: &mut _| {
            let runs = Vec::from_iter(Record::of(run).filter(|_| run.ranked));
            self.records.add(&Records { runs }, notices)
        };
        file.keep(run, note, folders, notices)
    }

    /// The saves at `paths` whose runs go on. One that is over is there because its result or its
    /// replay could not be written when it ended, so it is given to `keep` again.
    fn unfinished<R: Resumable>(
        &mut self,
        paths: impl Iterator<Item = PathBuf>,
        keep: impl Fn(&mut Self, &R, &mut Vec<Notice>) -> Result<(), Notice>,
        notices: &mut Vec<Notice>,
    ) -> Vec<Replay<R>> {
        let mut saves = saves::all_of::<R>(paths, notices);
        for over in saves.extract_if(.., |save| save.recording.is_over()) {
            self.saves.insert(over.recording.progress().started, SaveFile::taking_over(&over));
            let outcome = keep(self, &over.recording, notices);
            notices.extend(outcome.err());
        }
        saves
    }
}
