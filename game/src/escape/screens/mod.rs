//! Escape's screens, and what they share.

pub mod cleared;
pub mod custom_levels;
pub mod daily;
pub mod descent;
mod end_page;
pub mod ending;
pub mod how_to_play;
pub mod journal;
pub mod main_menu;
pub mod pack_levels;
pub mod playing;
mod prelude;
pub mod preview;
pub mod record_tables;
pub mod records;
pub mod replay_card;
pub mod saves;
pub mod start;
mod statistics;
pub mod summary;
pub mod viewer;

use super::profile::{archive::Archive, library::Library};
use crate::{
    engine::storage::Folders,
    ui::{
        mode::{Mode, ReplayReader, TitleEntry},
        screen::PlayOptions,
        toasts::Award,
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

    fn review_badges(&self, profile: &mut Profile) {
        self.archive.add_to_journal(Journal::default(), self.library.data(), &mut profile.writer);
    }

    /// Keeps a run as it stands. With `is_left`, no more of it will be played for now.
    fn keep(&self, run: Recording, is_left: bool, profile: &mut Profile) {
        if let Some(path) = self.options.record_path(self.runs_begun) {
            profile.writer.write(path, run.clone());
        }
        if self.keeps_progress {
            self.archive.note_attempt(&run, &mut profile.writer);
            let is_over = run.is_over();
            self.archive.keep(run, &mut profile.writer);
            if is_over {
                self.review_badges(profile);
            }
        } else if is_left && !self.measures_frames {
            self.archive.keep_replay(run, &mut profile.writer);
        }
    }
}

impl Mode for EscapeMode {
    fn name(&self) -> &'static str {
        "escape"
    }

    fn title_entries(&self) -> Vec<TitleEntry> {
        vec![
            TitleEntry::pictured(0, "menu-escape", main_menu::open),
            TitleEntry::pictured(2, "menu-trials", pack_levels::open_the_trials),
            TitleEntry { picture: None, choice: Choice::new("menu-journal", journal::open) },
        ]
    }

    fn take_awards(&mut self) -> Vec<Award> {
        let award = |badge: Badge| {
            let news = if badge.opens().is_some() { "badge-hero" } else { "badge-earned" };
            Award { picture: badge.picture(), texts: [format!("badge-{badge}"), news.into()] }
        };
        self.archive.take_new_badges().into_iter().map(award).collect()
    }

    fn start(&self, _: PlayOptions) -> Next {
        Start::Main(None).go()
    }

    fn saved_games(&self, profile: &mut Profile) -> Option<Task<Vec<Arc<dyn SavedGame>>>> {
        let (replays, library) = (self.saves(profile), self.library.clone());
        Some(Task::spawn(async move || {
            replays
                .await
                .into_iter()
                .map(|it| Arc::new(saves::Save::new(it, &library)) as _)
                .collect()
        }))
    }

    fn follow(&mut self, link: &WebLink) -> Option<Next> {
        if link.get("daily").is_some_and(|way| way.is_empty() || way.eq_ignore_ascii_case("escape"))
        {
            return Some(daily::open(daily::Way::ThreeRooms, day_at(clock::now())));
        }
        let seed = link.seed("seed")?;
        self.options.difficulty =
            link.get("difficulty").map_or(Some(Difficulty::Normal), |name| {
                Difficulty::iter().find(|it| name.eq_ignore_ascii_case(&it.to_string()))
            })?;
        Some(Start::Main(Some(seed)).go())
    }

    fn take_file(&self, file: &Path) -> Option<Task<Result<Choice, Notice>>> {
        let (library, file) = (self.library.clone(), file.to_owned());
        Some(Task::spawn(async move || {
            let source = library.install(&file).await?;
            Ok(Choice::new("pack-added", move || pack_levels::open(source.clone())))
        }))
    }

    fn replay_reader(&self) -> Option<ReplayReader> {
        Some(|path, _| {
            Box::pin(async move { Ok(Box::new(<Replay>::read(&path)?) as Box<dyn AnyReplay>) })
        })
    }
}
