//! Playing a recording through the real scripts, and checking each tick against it.

use super::Recording;
use crate::escape::run::prelude::*;

/// Each `run` is on the recording's [course](super::Replay::course).
impl Recording {
    /// Whether the recording has another tick for the level that `run` is in.
    pub fn goes_on(&self, run: &Run) -> bool {
        self.legs.get(run.index()).is_some_and(|leg| run.leg().ticks < leg.ticks)
    }

    pub fn has_next_level(&self, run: &Run) -> bool {
        run.legs.len() < self.legs.len()
    }

    pub fn next_action(&self, run: &Run) -> Option<Action> {
        self.legs.get(run.index())?.action_after(run.leg().ticks)
    }

    /// Whether `run` is as recorded, just after a tick or on entering a level.
    pub fn agrees(&self, run: &Run) -> bool {
        let own = run.leg();
        self.legs.get(run.index()).is_some_and(|leg| {
            leg.entry == own.entry
                && leg.moment_at(own.ticks) == own.moment_at(own.ticks)
                && leg.outcome.filter(|_| !self.goes_on(run)) == own.outcome
                && (own.outcome.is_none() || leg.door == own.door)
        })
    }

    /// Plays to the end, or else to the first tick that differs, and says whether all agreed. `watch`
    /// sees the start of each level and each tick that did.
    pub fn play(
        &self,
        run: &mut Run,
        runtime: &mut Runtime,
        mut watch: impl FnMut(&Run),
    ) -> Result<bool> {
        while self.agrees(run) {
            watch(run);
            if !self.step(run, runtime)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The same, but no further than `time`.
    pub fn play_until(&self, time: Ticks, run: &mut Run, runtime: &mut Runtime) -> Result<bool> {
        while self.agrees(run) && run.ticks() < time && self.step(run, runtime)? {}
        Ok(self.agrees(run))
    }

    /// Plays a tick or goes through a door, and says whether there was one.
    fn step(&self, run: &mut Run, runtime: &mut Runtime) -> Result<bool> {
        if self.goes_on(run) {
            run.tick(runtime, self.next_action(run))?;
        } else if run.status() == Status::BetweenLevels && self.has_next_level(run) {
            run.advance(runtime)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// A watched run at the start of the level that was being played at `time`.
    pub fn enter_level_at(
        &self,
        time: Ticks,
        course: &Course,
        runtime: &mut Runtime,
    ) -> Result<Run> {
        let mut legs = self.legs.clone();
        let mut entry = None;
        while let Some(leg) = legs.pop() {
            entry = Some(leg.entry);
            if legs.iter().map(|leg| leg.ticks).sum::<Ticks>() <= time {
                break;
            }
        }
        Run::enter(course.clone(), legs, entry, true, runtime)
    }

    /// Begins the last level from the state that it was entered with, and plays the actions since.
    /// If those do not lead to the saved states, it gives false, and the run is at the level's start.
    pub fn resume(&self, course: &Course, runtime: &mut Runtime) -> Result<(Run, bool)> {
        let enter = |runtime: &mut Runtime| self.enter_level_at(self.ticks(), course, runtime);
        let mut run = enter(runtime)?;
        let agreed = self.play(&mut run, runtime, |_| {})?;
        Ok((if agreed { run } else { enter(runtime)? }, agreed))
    }
}
