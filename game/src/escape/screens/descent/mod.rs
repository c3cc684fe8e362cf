//! The Descent's screens, and what they share.

pub mod controller;
pub mod ending;
pub mod guide;
pub mod main_menu;
pub mod marking;
pub mod playing;
mod prelude;
pub mod records;
pub mod run_card;
pub mod setup;
pub mod start;
pub mod viewer;

use crate::{
    escape::{descent::options::DescentOptions, profile::archive::Archive},
    ui::{
        mode::{Mode, ReplayReader, TitleEntry},
        screen::PlayOptions,
    },
};
use prelude::*;

/// A task takes a clone.
#[derive(Clone)]
pub struct DescentMode {
    /// The choice of a hero and a rank changes them.
    pub options: DescentOptions,
    /// That of all of Escape.
    pub archive: Archive,
    /// A bot's runs and a designer's trials leave the saves and the journal alone.
    keeps_progress: bool,
    measures_frames: bool,
    runs_begun: u32,
}

impl DescentMode {
    pub fn new(options: DescentOptions, play: PlayOptions, archive: Archive) -> Self {
        Self {
            keeps_progress: !play.is_unattended() && options.room.is_none(),
            measures_frames: play.measures_frames,
            options,
            archive,
            runs_begun: 0,
        }
    }

    pub fn saves(&self, profile: &mut Profile) -> Task<Vec<Replay>> {
        if self.keeps_progress {
            self.archive.descents(&mut profile.writer)
        } else {
            Task::spawn(async || Vec::new())
        }
    }
}

impl Mode for DescentMode {
    fn name(&self) -> &'static str {
        "descent"
    }

    fn title_entries(&self) -> Vec<TitleEntry> {
        vec![TitleEntry::pictured(1, "menu-descent", main_menu::open)]
    }

    fn start(&self, _: PlayOptions) -> Next {
        start::new_run(None, (self.options.hero, self.options.rank))
    }

    fn follow(&mut self, link: &WebLink) -> Option<Next> {
        if link.get("daily").is_some_and(|way| way.eq_ignore_ascii_case("descent")) {
            return Some(main_menu::open_the_daily());
        }
        Some(setup::open(Some(link.seed("descent")?)))
    }

    fn saved_games(&self, profile: &mut Profile) -> Option<Task<Vec<Arc<dyn SavedGame>>>> {
        let saves = self.saves(profile);
        Some(Task::spawn(async || {
            saves.await.into_iter().map(|save| Arc::new(save) as _).collect()
        }))
    }

    fn replay_reader(&self) -> Option<ReplayReader> {
        Some(|path, _| {
            Box::pin(async move { Ok(Box::new(Replay::read(&path)?) as Box<dyn AnyReplay>) })
        })
    }
}

/// Reads the journal and the Descent's numbers, and opens what `show` makes of them.
pub fn with_journal(
    show: impl FnOnce(Journal, Arc<DescentTuning>, &mut Context) -> Next + 'static,
) -> Next {
    Next::run(|cx| {
        let journal = cx.modes.get::<DescentMode>().archive.journal(&mut cx.profile.writer);
        let read =
            async |assets: Assets| Ok((journal.await, TuningFile::load(&assets.data)?.numbers));
        Ok(Next::load(read, |(journal, tuning), cx| Ok(show(journal, tuning, cx))))
    })
}
