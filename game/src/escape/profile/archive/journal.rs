//! The archive's work on the journal.

use super::{Archive, Files};
use crate::{
    engine::{
        clock,
        storage::{BackgroundWriter, Merge},
    },
    escape::{
        descent::{prelude::*, replay::Recording},
        pack::{Pack, TRIALS},
        profile::{daily::Dailies, journal::*, records::Records},
    },
};

impl Archive {
    pub fn journal(&self, writer: &mut BackgroundWriter) -> Task<Journal> {
        self.ask(writer, |files, notices| files.journal.read(notices))
    }

    /// Adds what is `new`, and each badge that the player has now earned in any part of Escape.
    pub fn add_to_journal(&self, new: Journal, data: &DataDir, writer: &mut BackgroundWriter) {
        self.order_for_journal(move || new.clone(), data, writer);
    }

    /// The same for a run of the Descent, as far as it has come.
    pub fn note_descent(&self, run: Recording, data: &DataDir, writer: &mut BackgroundWriter) {
        let cache = self.journal_cache.clone();
        self.order_for_journal(move || cache.of(&run), data, writer);
    }

    /// `new` is called on the writer's thread.
    fn order_for_journal(
        &self,
        new: impl Fn() -> Journal + Send + 'static,
        data: &DataDir,
        writer: &mut BackgroundWriter,
    ) {
        let (data, earned) = (data.clone(), self.earned.clone());
        // It may replace an order that has failed: the file's own copy keeps what that had.
        self.order("journal", writer, move |files, notices| {
            files.add_to_journal(new(), &data, &mut earned.lock(), notices)
        });
    }

    /// Those that have been earned since the last call. It never waits for the disk.
    pub fn take_new_badges(&self) -> Vec<Badge> {
        self.earned.try_lock().map(|mut earned| std::mem::take(&mut *earned)).unwrap_or_default()
    }
}

impl Files {
    fn add_to_journal(
        &mut self,
        mut new: Journal,
        data: &DataDir,
        earned: &mut Vec<Badge>,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Notice> {
        let (mut journal, records): (_, Records) =
            (self.journal.read(notices), self.records.read(notices));
        let known = journal.badges.clone();
        journal.merge(&new);
        let trials = Pack::peek(&data.resolve(TRIALS))
            .map(|pack| self.medals.read(notices).in_pack(&pack))
            .unwrap_or_default();
        let dailies =
            [Dailies::of_the_rooms(&self.attempts.read(notices), &records), journal.dailies()];
        let standing = Standing { journal: &journal, records: &records, dailies, trials };
        for &badge in Badge::VARIANTS
            .iter()
            .filter(|badge| !known.contains_key(badge) && badge.is_earned(&standing))
        {
            new.badges.insert(badge, clock::now());
            earned.push(badge);
        }
        self.journal.add(&new, notices)
    }
}
