//! The archive's work on the Descent's saves and replays.

use super::{Archive, Files};
use crate::{
    engine::storage::{BackgroundWriter, Folders},
    escape::{
        descent::{prelude::*, replay::Recording},
        profile::{journal::Journal, saves::*},
        replay::Replay,
        run::daily::day_of_stored_seed,
    },
};
use fyrox::core::parking_lot::Mutex;
use jiff::Timestamp;

impl Resumable for Recording {
    fn progress(&self) -> Progress {
        let last = self.legs.iter().flat_map(|leg| &leg.moves).next_back();
        Progress {
            started: self.started,
            length: self.moves() as u32,
            digest: last.map(|(_, digest)| *digest),
        }
    }

    fn is_over(&self) -> bool {
        self.end.is_some()
    }

    fn replay_name(&self) -> String {
        self.file_name()
    }

    fn save_files(&self, folders: &Folders) -> impl Iterator<Item = PathBuf> {
        let usual =
            folders.descents().join(if is_a_daily(self) { "daily.save" } else { "descent.save" });
        (1..).map(move |number| crate::engine::files::numbered(&usual, number))
    }
}

/// It has a save of its own.
pub fn is_a_daily(run: &Recording) -> bool {
    day_of_stored_seed(&run.seed).is_some()
}

/// The last [`Journal::of`], which plays a whole run again. As a run ends, its badges, its save and
/// its last screen each ask for that.
#[derive(Clone, Default)]
pub struct JournalCache(Arc<Mutex<Option<(Progress, Journal)>>>);

impl JournalCache {
    pub fn of(&self, run: &Recording) -> Journal {
        let (mut last, progress) = (self.0.lock(), run.progress());
        last.take_if(|last| last.0 != progress);
        last.get_or_insert_with(|| (progress, Journal::of(run))).1.clone()
    }
}

impl Archive {
    /// The runs of the Descent that can be continued, the one played last first.
    pub fn descents(&self, writer: &mut BackgroundWriter) -> Task<Vec<Replay<Recording>>> {
        self.ask(writer, |files, notices| {
            let paths = saves_in(&files.folders.descents());
            let mut saves = files.unfinished(paths, Files::keep_descent, notices);
            let has_ended =
                |started: Timestamp| files.journal.own.finished().any(|it| it.started == started);
            saves.retain(|save| !has_ended(save.recording.started));
            saves
        })
    }

    /// As a save while it goes on, and as a replay once it is over.
    pub fn keep_descent(&self, run: Recording, writer: &mut BackgroundWriter) {
        self.order(run.started, writer, move |files, notices| files.keep_descent(&run, notices));
    }
}

impl Files {
    fn keep_descent(&mut self, run: &Recording, notices: &mut Vec<Notice>) -> Result<(), Notice> {
        let (folders, file) = (&self.folders, self.saves.entry(run.started).or_default());
        let note = |notices: &mut _| self.journal.add(&self.journal_cache.of(run), notices);
        file.keep(run, note, folders, notices)
    }
}
