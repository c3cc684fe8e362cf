//! The files of runs that can be continued. A run replaces only what it has written itself, or
//! what the player has given it leave to. Anything else stays, and the run takes another file.

use crate::{
    engine::{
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
    },
}

impl WayToPlay {
    pub fn of(run: &Recording) -> Self {
        match &run.custom {
            Some(name) => Self::Custom { name: user_text::fold(name), is_bonus: run.is_bonus },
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
        [first].into_iter().chain((2..).map(move |number| storage::numbered(&usual, number)))
    }
}

/// Every save, the one played last first.
pub fn all(folders: &Folders, notices: &mut Vec<Notice>) -> Vec<Replay> {
    let others = paths_in(&folders.saves()).filter(|path| has_extension(path, "save"));
    let mut paths = Vec::from_iter([folders.save()].into_iter().chain(others));
    paths.sort_by_cached_key(|path| Reverse(last_change(path)));
    let load =
        |path: PathBuf| Some(Replay { recording: Arc::new(storage::load(&path, notices)?), path });
    paths.into_iter().filter_map(load).collect()
}

/// Which run, and how far it has come.
#[derive(Clone, Copy, PartialEq)]
struct Progress(Timestamp, Ticks, Option<Moment>);

impl Progress {
    fn of(run: &Recording) -> Self {
        Self(run.started, run.ticks(), run.last_moment())
    }
}

/// Where one run is saved.
#[derive(Default)]
pub struct SaveFile {
    /// With what it held when last seen. None until there is a file that the run may replace.
    own: Option<(PathBuf, Progress)>,
}

impl SaveFile {
    /// For a run that continues `saved`, or that the player has started in its place.
    pub fn taking_over(saved: &Replay) -> Self {
        Self { own: Some((saved.path.clone(), Progress::of(&saved.recording))) }
    }

    pub fn write(
        &mut self,
        run: &Recording,
        folders: &Folders,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Notice> {
        let progress = Progress::of(run);
        // With nothing new, writing could only undo what another copy of the game has played.
        if !run.has_play() || self.own.as_ref().is_some_and(|own| own.1 == progress) {
            return Ok(());
        }
        let own = self.own.iter().map(|(path, _)| path.clone());
        for path in Vec::from_iter(own).into_iter().chain(WayToPlay::of(run).files(folders)) {
            let lock = Lock::beside(&path)?;
            if self.make_way(lock.load(notices)?, Some(run), folders)? {
                storage::write(&path, run)?;
                self.own = Some((path.clone(), progress));
                break;
            }
        }
        Ok(())
    }

    /// For a run that has `ended`, or with none, for a save that the player gives up.
    pub fn remove(
        &self,
        ended: Option<&Recording>,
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
    fn make_way(
        &self,
        found: Option<Recording>,
        ours: Option<&Recording>,
        folders: &Folders,
    ) -> Result<bool, Notice> {
        let Some(found) = found.filter(Recording::has_play) else { return Ok(true) };
        let may_go = self.own.as_ref().is_some_and(|own| own.1 == Progress::of(&found));
        if may_go && ours.is_none_or(|ours| ours.started != found.started) {
            write_replay(&found, folders)?;
        }
        Ok(may_go)
    }
}

/// Into the folder of replays, if anything has happened in it.
pub fn write_replay(run: &Recording, folders: &Folders) -> Result<(), Notice> {
    let path = folders.replays().join(run.file_name());
    if run.has_play() { storage::write(&path, run) } else { Ok(()) }
}
