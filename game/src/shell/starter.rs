//! The ways that a run begins.

use super::{Launch, profile::Profile, replays::Opened};
use crate::{
    escape::{
        Campaign, Difficulty, FIRST_LEVEL, Run, RunOptions, day_of_seed,
        design::BONUS_FOLDER,
        replay::{Ghost, Recording, Resumed, resume},
    },
    platform::{
        Error, Result,
        host::Host,
        scenes_in,
        storage::{Folders, Notice, Trouble},
    },
};
use dice::Seed;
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

/// A run that has been dealt.
struct Course {
    run: Run,
    custom: Option<String>,
    ranked: bool,
}

impl Course {
    fn anew(&self) -> Self {
        Self { run: self.run.anew(), custom: self.custom.clone(), ranked: self.ranked }
    }

    fn recorded(&self) -> Run {
        let mut run = self.run.anew().animated().recorded();
        if let Some(recording) = &mut run.recording {
            (recording.custom, recording.ranked) = (self.custom.clone(), self.ranked);
        }
        run
    }

    fn digest(&self) -> Option<u32> {
        self.recorded().recording.as_ref().map(Recording::course)
    }

    fn resumed(&self, save: &Replay, host: &mut Host, notices: &mut Vec<Notice>) -> Result<Run> {
        let (run, resumed) = resume(&self.run, &save.recording, host)?;
        if let Resumed::AtTheLevelsStart = resumed {
            let cause = "the saved actions do not replay, so the level starts again";
            notices.push(Notice::new(Trouble::LevelRestarted, &save.path, cause));
        }
        Ok(run)
    }

    fn ghost_of_rival(&self, rival: &Replay, host: &mut Host) -> Result<Ghost, Notice> {
        let ghost = Ghost::of(&rival.recording, &self.run, host)?;
        ghost.map_err(|tick| Notice::differs(&rival.path, tick))
    }

    /// Nobody asked for this one, so trouble with it only leaves it out.
    fn ghost_of_best_run(&self, host: &mut Host, profile: &mut Profile) -> Option<Ghost> {
        if !self.ranked || !profile.settings.ghost {
            return None;
        }
        let best = profile.best_replay(self.digest()?)?;
        Ghost::of(&best, &self.run, host).ok()?.ok()
    }
}

pub struct Starter {
    /// The title screen changes their difficulty.
    pub options: RunOptions,
    /// Loaded for the first run, so that the title and the other modes do without it.
    main: OnceCell<Rc<Campaign>>,
    /// The main game's, the bonus levels' and the player's.
    level_folders: Vec<PathBuf>,
    in_earnest: bool,
    /// The last that began, with the friend who was raced there.
    last: Option<(Course, Option<Replay>)>,
}

impl Starter {
    pub fn new(host: &Host, launch: &Launch, folders: Option<&Folders>) -> Self {
        let shipped =
            [host.data.resolve(FIRST_LEVEL).with_file_name(""), host.data.resolve(BONUS_FOLDER)];
        Self {
            options: launch.run.clone(),
            main: OnceCell::new(),
            level_folders: shipped.into_iter().chain(folders.map(Folders::levels)).collect(),
            in_earnest: launch.is_in_earnest(),
            last: None,
        }
    }

    /// Lets go of the levels, which the next run loads again, and of the last seed.
    pub fn forget(&mut self) {
        (self.main, self.last) = Default::default();
    }

    fn main_campaign(&self, host: &Host) -> Result<Rc<Campaign>> {
        if let Some(campaign) = self.main.get() {
            return Ok(campaign.clone());
        }
        let campaign = Campaign::load(host, self.options.first_level.as_deref())?;
        Ok(self.main.get_or_init(|| campaign.into()).clone())
    }

    pub fn stage(&self, replay: &Replay, host: &Host) -> Result<Run> {
        replay.recording.stage(host, &self.level_folders, &replay.path)
    }

    fn deal(
        &self,
        custom: Option<&Path>,
        (seed, difficulty): (Option<Seed>, Difficulty),
        host: &Host,
    ) -> Result<Course> {
        let campaign = match custom {
            Some(path) => Rc::new(Campaign::load(host, Some(path))?),
            None => self.main_campaign(host)?,
        };
        let seed = seed.or_else(|| self.options.seed.clone());
        let run = Run::deal(&campaign, &RunOptions { seed, difficulty, ..RunOptions::default() })?;
        let first = custom.or(self.options.first_level.as_deref()).and_then(Path::file_name);
        let custom = first.map(|name| name.to_string_lossy().into());
        Ok(Course { run, custom, ranked: self.in_earnest })
    }

    fn custom_level(&self, name: Option<&str>) -> Option<PathBuf> {
        let mut paths = self.level_folders[1..].iter().rev().flat_map(|folder| scenes_in(folder));
        let name = name?;
        paths.find(|path| path.file_name().is_some_and(|own| own == name))
    }

    /// A race counts for the records only if today's game would deal the very same.
    fn course_of_race(&self, rival: &Replay, host: &Host) -> Result<Course> {
        let recording = &rival.recording;
        let custom = self.custom_level(recording.custom.as_deref());
        match self.deal(custom.as_deref(), (Some(recording.seed()), recording.difficulty), host) {
            Ok(course) if course.digest() == Some(recording.course()) => Ok(course),
            _ => self.course_as_recorded(rival, false, host),
        }
    }

    fn course_as_recorded(&self, replay: &Replay, ranked: bool, host: &Host) -> Result<Course> {
        Ok(Course {
            run: self.stage(replay, host)?,
            custom: replay.recording.custom.clone(),
            ranked,
        })
    }

    fn course(&self, start: &Start, host: &Host) -> Result<(Course, Option<Replay>)> {
        let difficulty = self.options.difficulty;
        let course = match (start, &self.last) {
            (Start::SameSeed, Some((last, rival))) => return Ok((last.anew(), rival.clone())),
            (Start::Race(rival), _) => {
                return Ok((self.course_of_race(rival, host)?, Some(rival.clone())));
            }
            (Start::Continue(save), _) => {
                self.course_as_recorded(save, save.recording.ranked, host)
            }
            (Start::Again, Some((last, _))) => {
                let custom = self.custom_level(last.custom.as_deref());
                let custom = custom.filter(|_| self.options.first_level.is_none());
                self.deal(custom.as_deref(), (None, last.run.difficulty), host)
            }
            (Start::Again | Start::SameSeed, None) => self.deal(None, (None, difficulty), host),
            (Start::Main(Some(seed)), _) if day_of_seed(seed).is_some() => {
                self.deal(None, (Some(seed.clone()), RunOptions::daily().difficulty), host)
            }
            (Start::Main(seed), _) => self.deal(None, (seed.clone(), difficulty), host),
            (Start::Custom(path), _) => self.deal(Some(path), (None, difficulty), host),
            (Start::Daily, _) => {
                let daily = RunOptions::daily();
                self.deal(None, (daily.seed, daily.difficulty), host)
            }
        };
        Ok((course?, None))
    }

    /// The run, begun, and its ghost if it has one.
    pub fn start(
        &mut self,
        start: &Start,
        host: &mut Host,
        profile: &mut Profile,
    ) -> Result<(Run, Option<Ghost>), Notice> {
        let (course, rival) = self.course(start, host)?;
        let ghost = match &rival {
            Some(rival) => Some(course.ghost_of_rival(rival, host)?),
            None => course.ghost_of_best_run(host, profile),
        };
        let run = match start {
            Start::Continue(save) => course.resumed(save, host, &mut profile.scribe.notices)?,
            _ => course.recorded().begin(host)?,
        };
        self.last = Some((course, rival));
        profile.count_run();
        Ok((run, ghost))
    }
}
