//! What the player brings to the window from outside: dropped files, and links.

use super::App;
use crate::{
    engine::{
        files::has_extension,
        input::Controls,
        platform,
        profile::Profile,
        settings::Settings,
        text::{Language, is_a_language},
        transfer,
    },
    ui::{mode::watch_replay, prelude::*},
};
use fyrox::core::futures::FutureExt;

/// A file that is being taken. Its choice has the text that says so, and leads to what was kept.
pub enum Taking {
    /// It may be an export, a replay, a language, or else something for a mode.
    Sorting(Task<Result<Sorted, Notice>>),
    ByAMode(Task<Result<Choice, Notice>>),
}

pub enum Sorted {
    Imported(Box<Settings>),
    Replay(PathBuf),
    Language(Language),
    Other,
}

fn sort(file: &Path, profile: &mut Profile) -> Taking {
    let (folders, settings, path) = (profile.folders.clone(), profile.settings, file.to_owned());
    let sorting = profile.writer.ask(move |notices| {
        let folders = folders.ok_or_else(Notice::no_home);
        Ok(if has_extension(&path, "replay") {
            let kept = folders?.replay(&path.file_name().unwrap_or_default().to_string_lossy());
            Sorted::Replay(transfer::keep_sealed(&path, &kept)?)
        } else if is_a_language(&path) {
            Sorted::Language(transfer::replace_language(&path, &folders?)?)
        } else if let Some(import) = transfer::Import::try_open(&path)? {
            Sorted::Imported(import.add_to(&folders?, settings, notices).into())
        } else {
            Sorted::Other
        })
    });
    Taking::Sorting(sorting)
}

impl App {
    pub(super) fn follow_dropped_files(&mut self, controls: &mut Controls) {
        controls.dropped.extend(self.first_file.take_if(|_| self.stack.may_be_left()));
        if self.taking.is_none() {
            self.taking = controls.dropped.pop().map(|file| (sort(&file, &mut self.profile), file));
        }
        let Some(taken) = self.poll_taking() else { return };
        self.taking.take().iter().for_each(|(_, file)| platform::let_go_of(file));
        match taken {
            Ok(kept) => {
                if self.stack.may_be_left() {
                    self.stack.go(Next::title().then(kept.open()));
                }
                self.toasts.remark(kept.id);
            }
            Err(refusal) => self.toasts.answer(refusal),
        }
    }

    fn poll_taking(&mut self) -> Option<Result<Choice, Notice>> {
        let (taking, file) = self.taking.as_mut()?;
        let sorted = match taking {
            Taking::ByAMode(task) => return task.now_or_never(),
            Taking::Sorting(task) => task.now_or_never()?,
        };
        Some(match sorted {
            Err(refusal) => Err(refusal),
            Ok(Sorted::Replay(kept)) => {
                Ok(Choice::new("replay-added", move || watch_replay(kept.clone())))
            }
            Ok(Sorted::Imported(settings)) => {
                (self.profile.settings, self.is_text_stale) = (*settings, true);
                Ok(Choice::new("files-imported", Next::stay))
            }
            Ok(Sorted::Language(language)) => {
                (self.profile.settings.language, self.is_text_stale) = (Some(language), true);
                Ok(Choice::new("language-added", Next::stay))
            }
            Ok(Sorted::Other) => {
                let task = self.modes.all.iter().find_map(|mode| mode.take_file(file));
                self.taking = task.map(|task| (Taking::ByAMode(task), file.clone()));
                return None;
            }
        })
    }

    /// One that comes during play waits for the title.
    pub(super) fn follow_link(&mut self, controls: &mut Controls) {
        let Some(text) = controls.link.take_if(|_| self.stack.may_be_left()) else { return };
        let link = WebLink::read(&text);
        match self.modes.all.iter_mut().find_map(|mode| mode.follow(&link)) {
            Some(next) => self.stack.go(next),
            None => self.toasts.answer(web_link::refusal()),
        }
    }
}
