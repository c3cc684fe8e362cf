//! Escape's screens, and what they share.

pub mod custom_levels;
pub mod ending;
pub mod how_to_play;
pub mod main_menu;
pub mod playing;
mod prelude;
pub mod records;
pub mod replay_card;
pub mod saves;
pub mod start;
pub mod summary;
pub mod viewer;

use super::profile::{archive::Archive, library::Library};
use crate::{
    engine::storage::Folders,
    ui::{
        mode::{Mode, ReplayReader},
        screen::PlayOptions,
    },
};
use prelude::*;

/// A task takes a clone.
#[derive(Clone)]
pub struct EscapeMode {
    /// The mode's menu changes their difficulty.
    pub options: RunOptions,
    pub library: Library,
    pub archive: Archive,
    /// A bot's runs and a designer's trials leave the saves and the records alone.
    keeps_progress: bool,
    measures_frames: bool,
    runs_begun: u32,
}

impl EscapeMode {
    pub fn new(
        options: RunOptions,
        play: PlayOptions,
        assets: &Assets,
        folders: Option<&Folders>,
    ) -> Self {
        Self {
            keeps_progress: !play.is_unattended() && options.first_level.is_none(),
            measures_frames: play.measures_frames,
            options,
            library: Library::new(assets, folders),
            archive: Archive::new(folders.cloned()),
            runs_begun: 0,
        }
    }

    /// As the disk will have them once it has caught up, the one played last first.
    pub fn saves(&self, profile: &mut Profile) -> Task<Vec<Replay>> {
        if self.keeps_progress {
            self.archive.saves(&mut profile.writer)
        } else {
            Task::spawn(async || Vec::new())
        }
    }

    /// Keeps a run as it stands. With `is_left`, no more of it will be played for now.
    fn keep(&self, run: Recording, is_left: bool, profile: &mut Profile) {
        if let Some(path) = self.options.record_path(self.runs_begun) {
            profile.writer.write(path, run.clone());
        }
        if self.keeps_progress {
            self.archive.keep(run, &mut profile.writer);
        } else if is_left && !self.measures_frames {
            self.archive.keep_replay(run, &mut profile.writer);
        }
    }
}

impl Mode for EscapeMode {
    fn name(&self) -> &'static str {
        "escape"
    }

    fn menu(&self) -> Next {
        Next::overlay(main_menu::EscapeMenu::new(self.options.difficulty))
    }

    fn start(&self, _: PlayOptions) -> Next {
        Start::Main(None).go()
    }

    fn saved_game(&self, profile: &mut Profile) -> Option<Task<Option<Choice>>> {
        let saves = self.saves(profile);
        Some(Task::spawn(async || saves::choice(saves.await)))
    }

    fn replay_reader(&self) -> Option<ReplayReader> {
        Some(|path, _| {
            Box::pin(async move { Ok(Box::new(Replay::read(&path)?) as Box<dyn AnyReplay>) })
        })
    }
}
