//! Playing a recording through the real scripts, and checking each tick against it.

use super::{Leg, Moment, Recording};
use crate::{
    engine::{Result, Runtime, Ticks},
    escape::{
        run::{Run, Status},
        scripts::player::Action,
    },
};

/// A recording, as a guide to the run that it [staged](Recording::stage).
#[derive(Clone, Copy)]
pub struct Playback<'a>(pub &'a Recording);

impl<'a> Playback<'a> {
    fn leg(self, run: &Run) -> Option<&'a Leg> {
        self.0.legs.get(run.index)
    }

    fn moment(self, run: &Run, at: Ticks) -> Option<Moment> {
        let moments = &self.leg(run)?.moments;
        moments.binary_search_by_key(&at, |moment| moment.0).ok().map(|index| moments[index])
    }

    /// Whether the recording has another tick for the level that `run` is in.
    pub fn goes_on(self, run: &Run) -> bool {
        self.leg(run).is_some_and(|leg| run.level_ticks < leg.ticks)
    }

    pub fn has_next_level(self, run: &Run) -> bool {
        run.index + 1 < self.0.legs.len()
    }

    pub fn next_action(self, run: &Run) -> Option<Action> {
        self.moment(run, Ticks(run.level_ticks.0 + 1))?.1
    }

    /// Whether `run` is as recorded, just after a tick or on entering a level.
    pub fn agrees(self, run: &Run, runtime: &Runtime) -> bool {
        self.leg(run).is_some_and(|leg| {
            leg.entry == run.entry
                && self.moment(run, run.level_ticks) == Moment::of(run, runtime)
                && leg.outcome.filter(|_| !self.goes_on(run)) == run.attempt(runtime).outcome
        })
    }

    /// Plays what is left of the level, and says whether all of that agreed.
    fn play_level(
        self,
        run: &mut Run,
        runtime: &mut Runtime,
        watch: &mut impl FnMut(&Run, &Runtime),
    ) -> Result<bool> {
        while self.agrees(run, runtime) {
            watch(run, runtime);
            if !self.goes_on(run) {
                return Ok(true);
            }
            run.tick(runtime, self.next_action(run))?;
        }
        Ok(false)
    }

    /// Plays to the end, or else to the first tick that differs, and says which it was. `watch`
    /// sees the start of each level and each tick that agreed.
    pub fn play(
        self,
        run: &mut Run,
        runtime: &mut Runtime,
        mut watch: impl FnMut(&Run, &Runtime),
    ) -> Result<bool> {
        while self.play_level(run, runtime, &mut watch)? {
            if run.status(runtime) != Status::BetweenLevels || !self.has_next_level(run) {
                return Ok(true);
            }
            run.advance(runtime)?;
        }
        Ok(false)
    }
}

pub enum Resumed {
    WhereItWasLeft,
    /// The saved actions did not lead to the saved states.
    AtTheLevelsStart,
}

/// Begins `staged` in the last level of the `saved` run, from the state that it was entered with,
/// and plays the actions since. The run records on from there.
pub fn resume(staged: &Run, saved: &Recording, runtime: &mut Runtime) -> Result<(Run, Resumed)> {
    let enter = |runtime: &mut Runtime| {
        let (mut run, mut recording) = (staged.anew().animated(), saved.clone());
        run.entry = recording.legs.pop().map_or(run.entry, |leg| leg.entry);
        (run.index, run.ticks) = (recording.legs.len(), recording.ticks());
        run.recording = Some(recording);
        run.begin(runtime)
    };
    let mut run = enter(runtime)?;
    if Playback(saved).play_level(&mut run, runtime, &mut |_, _| {})? {
        return Ok((run, Resumed::WhereItWasLeft));
    }
    run.close(runtime);
    Ok((enter(runtime)?, Resumed::AtTheLevelsStart))
}
