//! Playing a recording through the real scripts, and checking each tick against it.

use super::{Leg, Moment, Recording};
use crate::{
    escape::{
        player::Action,
        run::{Run, Status},
    },
    platform::{Result, Ticks, host::Host},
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
    pub fn agrees(self, run: &Run, host: &Host) -> bool {
        self.leg(run).is_some_and(|leg| {
            leg.entry == run.entry
                && self.moment(run, run.level_ticks) == Moment::of(run, host)
                && leg.outcome.filter(|_| !self.goes_on(run)) == run.attempt(host).outcome
        })
    }

    /// Plays what is left of the level, and says whether all of that agreed.
    fn play_level(
        self,
        run: &mut Run,
        host: &mut Host,
        watch: &mut impl FnMut(&Run, &Host),
    ) -> Result<bool> {
        while self.agrees(run, host) {
            watch(run, host);
            if !self.goes_on(run) {
                return Ok(true);
            }
            run.tick(host, self.next_action(run))?;
        }
        Ok(false)
    }

    /// Plays to the end, or else to the first tick that differs, and says which it was. `watch`
    /// sees the start of each level and each tick that agreed.
    pub fn play(
        self,
        run: &mut Run,
        host: &mut Host,
        mut watch: impl FnMut(&Run, &Host),
    ) -> Result<bool> {
        while self.play_level(run, host, &mut watch)? {
            if run.status(host) != Status::BetweenLevels || !self.has_next_level(run) {
                return Ok(true);
            }
            run.advance(host)?;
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
pub fn resume(staged: &Run, saved: &Recording, host: &mut Host) -> Result<(Run, Resumed)> {
    let enter = |host: &mut Host| {
        let (mut run, mut recording) = (staged.anew().animated(), saved.clone());
        run.entry = recording.legs.pop().map_or(run.entry, |leg| leg.entry);
        (run.index, run.ticks) = (recording.legs.len(), recording.ticks());
        run.recording = Some(recording);
        run.begin(host)
    };
    let mut run = enter(host)?;
    if Playback(saved).play_level(&mut run, host, &mut |_, _| {})? {
        return Ok((run, Resumed::WhereItWasLeft));
    }
    run.close(host);
    Ok((enter(host)?, Resumed::AtTheLevelsStart))
}
