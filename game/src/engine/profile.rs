//! What is the player's in every mode: their settings, their folders, and the writing to those.

use super::{
    settings,
    settings::Settings,
    storage::{BackgroundWriter, Folders},
};
use crate::engine::notice::Notice;
use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

pub struct Profile {
    /// A change takes effect, and is saved, at the end of the tick.
    pub settings: Settings,
    /// None for a player without a home folder.
    pub folders: Option<Folders>,
    pub writer: BackgroundWriter,
    /// As of the last [`save_settings`](Self::save_settings).
    seen_settings: Settings,
    /// As of the last write that went well.
    written_settings: Arc<Mutex<Settings>>,
}

impl Profile {
    /// In `user_dir`, or else in the usual places.
    pub fn open(user_dir: Option<&Path>) -> Self {
        let (folders, mut writer) = (Folders::find(user_dir), BackgroundWriter::default());
        let path = folders.as_ref().map(Folders::settings);
        let settings = path.as_ref().map(|path| settings::load(path, &mut writer.notices));
        let settings = settings.unwrap_or_default();
        let written_settings = Arc::new(settings.into());
        let mut profile =
            Self { settings, folders, writer, seen_settings: settings, written_settings };
        profile.remove_leftovers();
        match path {
            Some(path) if disk::exists(&path) => {}
            Some(_) => profile.write_settings(),
            None => profile.tell(Notice::no_home()),
        }
        profile
    }

    /// Shows `notice` to the player, once.
    pub fn tell(&mut self, notice: Notice) {
        self.writer.notices.push(notice);
    }

    /// Saves what has changed in the settings, and returns them as they were.
    pub fn save_settings(&mut self) -> Option<Settings> {
        let old = std::mem::replace(&mut self.seen_settings, self.settings);
        (old != self.settings).then(|| self.write_settings()).map(|()| old)
    }

    fn write_settings(&mut self) {
        let Some(path) = self.folders.as_ref().map(Folders::settings) else { return };
        let (written, new) = (self.written_settings.clone(), self.settings);
        self.writer.order("settings", move |notices| {
            let mut written = written.lock().unwrap_or_else(PoisonError::into_inner);
            settings::save(&path, (*written, new), notices).map(|()| *written = new)
        });
    }

    fn remove_leftovers(&mut self) {
        let folders = self.folders.clone();
        self.writer.ask(move |_| folders.iter().for_each(Folders::remove_leftovers));
    }

    /// Tries once more whatever could not be written, and waits for the disk.
    pub fn close(&mut self) {
        self.remove_leftovers();
        self.writer.finish();
    }
}
