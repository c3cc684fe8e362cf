//! The files of runs that can be continued. A run replaces only what it has written itself, or
//! what the player has given it leave to. Anything else stays, and the run takes another file.

use crate::{
    engine::{
        files,
        files::{has_extension, last_change, paths_in},
        storage,
        storage::{Folders, Lock, sealed},
    },
    escape::{replay::*, run::prelude::*},
};
use jiff::Timestamp;
use std::cmp::Reverse;

/// Each has a save of its own.
#[derive(Debug, PartialEq, Eq)]
pub enum WayToPlay {
    ThreeRooms,
    Daily,
    /// With the name of its file, as names are compared.
    Custom {
        name: String,
        is_bonus: bool,
        pack: Option<String>,
    },
}

impl WayToPlay {
    pub fn of(run: &Recording) -> Self {
        match &run.custom {
            Some(name) => Self::Custom {
                name: user_text::fold(name),
                is_bonus: run.is_bonus,
                pack: run.pack.clone(),
            },
            None if day_of_seed(&run.seed()).is_some() => Self::Daily,
            None => Self::ThreeRooms,
        }
    }

    /// The usual file, and then others without end. What a file holds counts, not its name.
    fn files(&self, folders: &Folders) -> impl Iterator<Item = PathBuf> + use<> {
        let stem = match self {
            Self::ThreeRooms => "escape".into(),
            Self::Daily => "daily".into(),
            Self::Custom { name, .. } => {
                format!("level-{}", sealed::file_stem(name.trim_end_matches(".RGS")).to_lowercase())
            }
        };
        let usual = folders.saves().join(stem + ".save");
        let first = if *self == Self::ThreeRooms { folders.save() } else { usual.clone() };
        [first].into_iter().chain((2..).map(move |number| files::numbered(&usual, number)))
    }
}

/// A run of the three rooms or of the Descent, as its save sees it.
pub trait Resumable: storage::Stored + Send + Sync + 'static {
    fn progress(&self) -> Progress;

    fn is_over(&self) -> bool;

    fn replay_name(&self) -> String;

    /// Its usual file, and then others without end.
    fn save_files(&self, folders: &Folders) -> impl Iterator<Item = PathBuf>;
}

/// Which run, and how far it has come.
#[derive(Clone, Copy, PartialEq)]
pub struct Progress {
    pub started: Timestamp,
    pub length: u32,
    /// Of the last state. None until something has happened.
    pub digest: Option<u32>,
}

impl Resumable for Recording {
    fn progress(&self) -> Progress {
        Progress {
            started: self.started,
            length: self.ticks().0,
            digest: self.last_moment().map(|moment| moment.2),
        }
    }

    fn is_over(&self) -> bool {
        self.status().is_over()
    }

    fn replay_name(&self) -> String {
        self.file_name()
    }

    fn save_files(&self, folders: &Folders) -> impl Iterator<Item = PathBuf> {
        WayToPlay::of(self).files(folders)
    }
}

pub fn saves_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    paths_in(folder).filter(|path| has_extension(path, "save"))
}

/// The saves at `paths`, the one played last first.
pub fn all_of<R: Resumable>(
    paths: impl Iterator<Item = PathBuf>,
    notices: &mut Vec<Notice>,
) -> Vec<Replay<R>> {
    let mut paths = Vec::from_iter(paths);
    paths.sort_by_cached_key(|path| Reverse(last_change(path)));
    let load =
        |path: PathBuf| Some(Replay { recording: Arc::new(storage::load(&path, notices)?), path });
    paths.into_iter().filter_map(load).collect()
}

/// Where one run is saved.
#[derive(Default)]
pub struct SaveFile {
    /// With what it held when last seen. None until there is a file that the run may replace.
    own: Option<(PathBuf, Progress)>,
}

impl SaveFile {
    /// For a run that continues `saved`, or that the player has started in its place.
    pub fn taking_over(saved: &Replay<impl Resumable>) -> Self {
        Self { own: Some((saved.path.clone(), saved.recording.progress())) }
    }

    fn write<R: Resumable>(
        &mut self,
        run: &R,
        folders: &Folders,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Notice> {
        let progress = run.progress();
        // With nothing new, writing could only undo what another copy of the game has played.
        if progress.digest.is_none() || self.own.as_ref().is_some_and(|own| own.1 == progress) {
            return Ok(());
        }
        let own = self.own.iter().map(|(path, _)| path.clone());
        for path in Vec::from_iter(own).into_iter().chain(run.save_files(folders)) {
            let lock = Lock::beside(&path)?;
            if self.make_way(lock.load(notices)?, Some(run), folders)? {
                storage::write(&path, run)?;
                self.own = Some((path.clone(), progress));
                break;
            }
        }
        Ok(())
    }

    /// Saves a run that goes on. Of one that is over, the replay is written, `note` writes down the
    /// result, and the save goes last. A kill at any point then leaves the run somewhere, and no record
    /// without its replay.
    pub fn keep(
        &mut self,
        run: &impl Resumable,
        note: impl FnOnce(&mut Vec<Notice>) -> Result<(), Notice>,
        folders: &Folders,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Notice> {
        if !run.is_over() {
            return self.write(run, folders, notices);
        }
        match [write_replay(run, folders), note(notices)] {
            [Ok(()), Ok(())] => self.remove(Some(run), folders, notices),
            [replay, noted] => {
                let saved = self.write(run, folders, notices);
                notices.extend([replay.clone(), saved].into_iter().filter_map(Result::err));
                noted.and(replay)
            }
        }
    }

    /// For a run that has `ended`, or with none, for a save that the player gives up.
    pub fn remove<R: Resumable>(
        &self,
        ended: Option<&R>,
        folders: &Folders,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Notice> {
        let Some((path, _)) = &self.own else { return Ok(()) };
        let lock = Lock::beside(path)?;
        if let Some(found) = lock.load(notices)?
            && self.make_way(Some(found), ended, folders)?
        {
            lock.remove()?;
        }
        Ok(())
    }

    /// Whether what was `found` in a file may go. Another run than `ours` is kept as a replay first.
    fn make_way<R: Resumable>(
        &self,
        found: Option<R>,
        ours: Option<&R>,
        folders: &Folders,
    ) -> Result<bool, Notice> {
        let Some(found) = found.filter(|it| it.progress().digest.is_some()) else {
            return Ok(true);
        };
        let may_go = self.own.as_ref().is_some_and(|own| own.1 == found.progress());
        if may_go && ours.is_none_or(|ours| ours.progress().started != found.progress().started) {
            write_replay(&found, folders)?;
        }
        Ok(may_go)
    }
}

/// Into the folder of replays, if anything has happened in it.
pub fn write_replay(run: &impl Resumable, folders: &Folders) -> Result<(), Notice> {
    let path = folders.replays().join(run.replay_name());
    if run.progress().digest.is_some() { storage::write(&path, run) } else { Ok(()) }
}
