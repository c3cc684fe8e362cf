//! The ways that a run begins.

mod course;
mod library;

use super::{Launch, profile::Profile, replays::Opened};
use crate::{
    engine::{
        Error, Result, Runtime,
        storage::{Folders, Notice},
    },
    escape::{
        daily::day_of_seed,
        level::campaign::Campaign,
        replay::{Ghost, Recording},
        rules::difficulty::Difficulty,
        run::{Run, RunOptions},
    },
};
use course::Course;
use dice::Seed;
use library::Library;
use std::{
    cell::OnceCell,
    path::{Path, PathBuf},
    rc::Rc,
};

/// A recording, and the file that messages name for it.
#[derive(Clone, Debug)]
pub struct Replay {
    pub path: PathBuf,
    pub recording: Rc<Recording>,
}

impl Replay {
    pub fn read(path: &Path) -> Result<Self, Notice> {
        match Opened::read(path)? {
            Opened::Escape(replay) => Ok(replay),
            Opened::Duel(_) => {
                Err(Error::file(path, "this is a duel, which cannot be raced").into())
            }
        }
    }

    pub fn of(recording: Recording) -> Self {
        Self { path: recording.file_name().into(), recording: Rc::new(recording) }
    }
}

#[derive(Clone, Debug)]
pub enum Start {
    /// The levels that the game was started with. Without a seed, that of the command line if any.
    Main(Option<Seed>),
    Daily,
    Custom(PathBuf),
    /// The last run's levels and difficulty, with a new seed.
    Again,
    SameSeed,
    Race(Replay),
    Continue(Replay),
}

pub struct Starter {
    /// The title screen changes their difficulty.
    pub options: RunOptions,
    pub library: Library,
    /// Loaded for the first run, so that the title and the other modes do without it.
    main: OnceCell<Rc<Campaign>>,
    in_earnest: bool,
    /// The last that began.
    last: Option<Course>,
}

impl Starter {
    pub fn new(runtime: &Runtime, launch: &Launch, folders: Option<&Folders>) -> Self {
        Self {
            options: launch.run.clone(),
            library: Library::new(&runtime.data, folders),
            main: OnceCell::new(),
            in_earnest: launch.is_in_earnest(),
            last: None,
        }
    }

    /// Lets go of the levels, which the next run loads again, and of the last seed.
    pub fn forget(&mut self) {
        (self.main, self.last) = Default::default();
    }

    pub fn main_campaign(&self, runtime: &Runtime) -> Result<Rc<Campaign>> {
        if let Some(campaign) = self.main.get() {
            return Ok(campaign.clone());
        }
        let campaign = Campaign::load(runtime, self.options.first_level.as_deref())?;
        Ok(self.main.get_or_init(|| campaign.into()).clone())
    }

    pub fn stage(&self, replay: &Replay, runtime: &Runtime) -> Result<Run> {
        replay.recording.stage(runtime, &self.library.folders, &replay.path)
    }

    fn deal(
        &self,
        custom: Option<&Path>,
        (seed, difficulty): (Option<Seed>, Difficulty),
        runtime: &Runtime,
    ) -> Result<Course> {
        let campaign = match custom {
            Some(path) => Rc::new(Campaign::load(runtime, Some(path))?),
            None => self.main_campaign(runtime)?,
        };
        let seed = seed.or_else(|| self.options.seed.clone());
        let run = Run::deal(&campaign, &RunOptions { seed, difficulty, ..RunOptions::default() })?;
        let first = custom.or(self.options.first_level.as_deref());
        Ok(Course::new(run, |own| {
            own.custom = first.and_then(Path::file_name).map(|name| name.to_string_lossy().into());
            own.is_bonus = first.is_some_and(|path| self.library.is_bonus(path));
            (own.edition, own.ranked) = (Some(campaign.edition()), self.in_earnest);
        }))
    }

    /// A race counts for the records only if today's game would deal the very same.
    fn course_of_race(&self, rival: &Replay, runtime: &Runtime) -> Result<Course> {
        let recording = &rival.recording;
        let custom = self.library.first_level_of(recording, runtime);
        let mut course = match self.deal(
            custom.as_deref(),
            (Some(recording.seed()), recording.difficulty),
            runtime,
        ) {
            Ok(course) if course.heading.course() == recording.course() => course,
            _ => Course::like(self.stage(rival, runtime)?, recording, false),
        };
        course.rival = Some(rival.clone());
        Ok(course)
    }

    /// The levels of the `last` run as they are now, with a new seed.
    fn course_after(&self, last: &Recording, runtime: &Runtime) -> Result<Course> {
        let name = last.custom.as_ref().filter(|_| self.options.first_level.is_none());
        let gone = |name| Error::file(name, "this level is not in your levels folder");
        let find = |name| self.library.first_level_of(last, runtime).ok_or_else(|| gone(name));
        self.deal(name.map(find).transpose()?.as_deref(), (None, last.difficulty), runtime)
    }

    pub fn course(&self, start: &Start, runtime: &Runtime) -> Result<Course> {
        let difficulty = self.options.difficulty;
        match (start, &self.last) {
            (Start::SameSeed, Some(last)) => Ok(last.anew()),
            (Start::Again, Some(last)) => self.course_after(&last.heading, runtime),
            (Start::Again | Start::SameSeed, None) => self.deal(None, (None, difficulty), runtime),
            (Start::Race(rival), _) => self.course_of_race(rival, runtime),
            (Start::Continue(save), _) => {
                Ok(Course::like(self.stage(save, runtime)?, &save.recording, save.recording.ranked))
            }
            (Start::Main(Some(seed)), _) if day_of_seed(seed).is_some() => {
                self.deal(None, (Some(seed.clone()), RunOptions::daily().difficulty), runtime)
            }
            (Start::Main(seed), _) => self.deal(None, (seed.clone(), difficulty), runtime),
            (Start::Custom(path), _) => self.deal(Some(path), (None, difficulty), runtime),
            (Start::Daily, _) => {
                let daily = RunOptions::daily();
                self.deal(None, (daily.seed, daily.difficulty), runtime)
            }
        }
    }

    /// The run of the `course` that `start` led to, begun, and its ghost if it has one.
    pub fn begin(
        &mut self,
        (start, course): (&Start, Course),
        runtime: &mut Runtime,
        profile: &mut Profile,
    ) -> Result<(Run, Option<Ghost>), Notice> {
        let ghost = course.ghost(runtime, profile)?;
        let run = match start {
            Start::Continue(save) => course.resume(save, runtime, &mut profile.writer.notices)?,
            _ => course.begin(runtime)?,
        };
        self.last = Some(course);
        profile.count_run();
        Ok((run, ghost))
    }
}
