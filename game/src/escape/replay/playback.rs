//! Playing a recording through the real scripts, and checking each tick against it.

use super::Recording;
use crate::escape::run::prelude::*;

fn moment_at(leg: &Leg, time: Ticks) -> Option<Moment> {
    leg.moments.binary_search_by_key(&time, |moment| moment.0).ok().map(|index| leg.moments[index])
}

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
        moment_at(self.legs.get(run.index())?, Ticks(run.leg().ticks.0 + 1))?.1
    }

    /// Whether `run` is as recorded, just after a tick or on entering a level.
    pub fn agrees(&self, run: &Run) -> bool {
        let own = run.leg();
        self.legs.get(run.index()).is_some_and(|leg| {
            leg.entry == own.entry
                && moment_at(leg, own.ticks) == moment_at(own, own.ticks)
                && leg.outcome.filter(|_| !self.goes_on(run)) == own.outcome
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
            if self.goes_on(run) {
                run.tick(runtime, self.next_action(run))?;
            } else if run.status() == Status::BetweenLevels && self.has_next_level(run) {
                run.advance(runtime)?;
            } else {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Begins the last level from the state that it was entered with, and plays the actions since.
    /// If those do not lead to the saved states, it gives false, and the run is at the level's start.
    pub fn resume(&self, course: &Course, runtime: &mut Runtime) -> Result<(Run, bool)> {
        let enter = |runtime: &mut Runtime| {
            let mut legs = self.legs.clone();
            let entry = legs.pop().map(|leg| leg.entry);
            Run::enter(course.clone(), legs, entry, true, runtime)
        };
        let mut run = enter(runtime)?;
        let agreed = self.play(&mut run, runtime, |_| {})?;
        Ok((if agreed { run } else { enter(runtime)? }, agreed))
    }
}
