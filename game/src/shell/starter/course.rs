//! A run that has been dealt, and the ways to begin it.

use super::Replay;
use crate::{
    engine::{
        Result, Runtime,
        storage::{Notice, Trouble},
    },
    escape::{
        replay::{Ghost, Recording, Resumed, resume},
        run::Run,
    },
    shell::profile::Profile,
};

pub struct Course {
    run: Run,
    /// With no play in it: it says which levels these are, and whether the run counts.
    pub heading: Recording,
    /// The friend who is raced.
    pub rival: Option<Replay>,
}

impl Course {
    /// `describe` fills in where its levels come from.
    pub fn new(run: Run, describe: impl FnOnce(&mut Recording)) -> Self {
        let mut heading = Recording::of(&run);
        describe(&mut heading);
        Self { run, heading, rival: None }
    }

    /// On the levels of an `earlier` run.
    pub fn like(run: Run, earlier: &Recording, ranked: bool) -> Self {
        Self::new(run, |own| {
            (own.custom, own.is_bonus) = (earlier.custom.clone(), earlier.is_bonus);
            (own.edition, own.ranked) = (earlier.edition, ranked);
        })
    }

    /// The same deal, for another run.
    pub fn anew(&self) -> Self {
        let again = Self::like(self.run.anew(), &self.heading, self.heading.ranked);
        Self { rival: self.rival.clone(), ..again }
    }

    pub fn begin(&self, runtime: &mut Runtime) -> Result<Run> {
        let mut run = self.run.anew().animated();
        run.recording = Some(self.heading.clone());
        run.begin(runtime)
    }

    pub fn resume(
        &self,
        save: &Replay,
        runtime: &mut Runtime,
        notices: &mut Vec<Notice>,
    ) -> Result<Run> {
        let (run, resumed) = resume(&self.run, &save.recording, runtime)?;
        if let Resumed::AtTheLevelsStart = resumed {
            let cause = "the saved actions do not replay, so the level starts again";
            notices.push(Notice::new(Trouble::LevelRestarted, &save.path, cause));
        }
        Ok(run)
    }

    /// The rival's, or else that of the player's best run here.
    pub fn ghost(
        &self,
        runtime: &mut Runtime,
        profile: &mut Profile,
    ) -> Result<Option<Ghost>, Notice> {
        let Some(rival) = &self.rival else { return Ok(self.ghost_of_best_run(runtime, profile)) };
        let ghost = Ghost::of(&rival.recording, &self.run, runtime)?;
        ghost.map(Some).map_err(|tick| Notice::differs(&rival.path, tick))
    }

    /// Nobody asked for this one, so trouble with it only leaves it out.
    fn ghost_of_best_run(&self, runtime: &mut Runtime, profile: &mut Profile) -> Option<Ghost> {
        if !self.heading.ranked || !profile.settings.ghost {
            return None;
        }
        let best = profile.best_replay(self.heading.course())?;
        Ghost::of(&best, &self.run, runtime).ok()?.ok()
    }
}
