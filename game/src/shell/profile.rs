//! All that is the player's, as the screens use it: settings, saves, records and replays.

use super::{Launch, starter::Replay};
use crate::{
    engine::{
        settings,
        settings::Settings,
        storage,
        storage::{BackgroundWriter, Folders, Notice, Trouble},
    },
    escape::{
        profile::{archive::Archive, records::Records},
        replay::Recording,
        run::{Run, RunOptions},
    },
};
use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

/// The subject of the scribe's work on the settings.
const SETTINGS: &str = "settings";

fn order_tidying(folders: Option<Folders>, writer: &mut BackgroundWriter) {
    writer.order("leftovers", move |_| {
        folders.iter().for_each(Folders::remove_leftovers);
        Ok(())
    });
}

pub struct Profile {
    pub settings: Settings,
    /// As of the last [`save_settings`](Self::save_settings).
    seen_settings: Settings,
    /// As of the last write that went well.
    written_settings: Arc<Mutex<Settings>>,
    /// Both are none for a player without a home folder.
    pub folders: Option<Folders>,
    archive: Option<Archive>,
    pub writer: BackgroundWriter,
    in_earnest: bool,
    measures_frames: bool,
    /// For `--record`.
    options: RunOptions,
    runs_begun: u32,
}

impl Profile {
    pub fn open(launch: &Launch) -> Self {
        let (folders, mut writer) =
            (Folders::find(launch.user_dir.as_deref()), BackgroundWriter::default());
        let mut settings = Settings::default();
        order_tidying(folders.clone(), &mut writer);
        if let Some(path) = folders.as_ref().map(Folders::settings) {
            settings = settings::load(&path, &mut writer.notices);
            if !path.exists() {
                writer.order(SETTINGS, move |notices| {
                    settings::save(&path, (settings, settings), notices)
                });
            }
        } else {
            let cause = "there is no home folder, so nothing is saved; name one with --user-dir";
            writer.notices.push(Notice::new(Trouble::NoHome, Path::new("~"), cause));
        }
        Self {
            settings,
            seen_settings: settings,
            written_settings: Arc::new(settings.into()),
            archive: folders.clone().map(Archive::new),
            folders,
            writer,
            in_earnest: launch.is_in_earnest(),
            measures_frames: launch.window.frame_times.is_some(),
            options: launch.run.clone(),
            runs_begun: 0,
        }
    }

    /// Saves what has changed in the settings, and returns them as they were.
    pub fn save_settings(&mut self) -> Option<Settings> {
        let old = std::mem::replace(&mut self.seen_settings, self.settings);
        (old != self.settings).then(|| self.write_settings()).map(|()| old)
    }

    fn write_settings(&mut self) {
        let Some(path) = self.folders.as_ref().map(Folders::settings) else { return };
        let (written, new) = (self.written_settings.clone(), self.settings);
        self.writer.order(SETTINGS, move |notices| {
            let mut written = written.lock().unwrap_or_else(PoisonError::into_inner);
            settings::save(&path, (*written, new), notices).map(|()| *written = new)
        });
    }

    /// Tries once more whatever could not be written, and waits for the disk.
    pub fn close(&mut self) {
        order_tidying(self.folders.clone(), &mut self.writer);
        self.writer.close();
    }

    pub fn records(&mut self) -> Records {
        self.archive.as_ref().map(|archive| archive.records(&mut self.writer)).unwrap_or_default()
    }

    /// As the disk has them now, the one played last first.
    pub fn saves(&mut self) -> Vec<Replay> {
        let archive = self.archive.as_mut().filter(|_| self.in_earnest);
        let saves = archive.map(|archive| archive.saves(&mut self.writer)).unwrap_or_default();
        saves.into_iter().map(|(path, run)| Replay { path, recording: run.into() }).collect()
    }

    /// Lets `run` replace a `save`.
    pub fn hand_over(&mut self, save: &Replay, run: &Run) {
        if let (Some(archive), Some(own)) = (&mut self.archive, &run.recording) {
            archive.take_over((save.path.clone(), &save.recording), own.started);
        }
    }

    pub fn give_up(&mut self, save: &Replay) {
        if let Some(archive) = &self.archive {
            archive.give_up((save.path.clone(), &save.recording), &mut self.writer);
        }
    }

    /// Of the best run on `course` whose replay is still there.
    pub fn best_replay(&mut self, course: u32) -> Option<Recording> {
        let (records, archive) = (self.records(), self.archive.as_ref()?);
        records.ranked_on(course).iter().find_map(|run| storage::read(&archive.replay_of(run)).ok())
    }

    pub fn archive(&self) -> Option<&Archive> {
        self.archive.as_ref()
    }

    pub fn count_run(&mut self) {
        self.runs_begun += 1;
    }

    /// Keeps `run` as it stands. With `is_left`, no more of it will be played for now.
    pub fn keep(&mut self, run: &Run, is_left: bool) {
        let Some(recording) = &run.recording else { return };
        if let Some(path) = self.options.record_path(self.runs_begun) {
            self.writer.write(path, recording.clone());
        }
        match &mut self.archive {
            Some(archive) if self.in_earnest => archive.keep(recording.clone(), &mut self.writer),
            Some(archive) if is_left && !self.measures_frames => {
                archive.shelve(recording.clone(), &mut self.writer)
            }
            _ => {}
        }
    }
}
