//! Undo and restart, for levels that have no deck and no clock.
//!
//! Undoing goes back to a copy of the scene and plays the recorded actions from there. So the run
//! holds only what was not undone, and its replay is like any other.

use super::prelude::*;
use std::mem;

/// Playing this much again takes about a frame.
const TICKS_A_SNAPSHOT: u32 = 600;
/// With more, every second one is dropped.
const MOST_SNAPSHOTS: usize = 32;

/// The level as it was at a time.
struct Snapshot {
    time: Ticks,
    steps: u32,
    scene: Scene,
}

/// Of one attempt at a level.
#[derive(Default)]
pub struct History {
    /// The time just before each action that changed something.
    marks: Vec<Ticks>,
    /// The earliest first.
    snapshots: Vec<Snapshot>,
    /// The attempt that a restart has ended. Undo at the start brings it back.
    abandoned: Option<(Leg, Box<History>)>,
}

impl History {
    /// Called before the tick that follows `time`.
    pub(super) fn before_tick(&mut self, time: Ticks, steps: u32, scene: &Scene) {
        if self.snapshots.last().is_none_or(|last| time.0 - last.time.0 >= TICKS_A_SNAPSHOT) {
            if self.snapshots.len() == MOST_SNAPSHOTS {
                self.snapshots = mem::take(&mut self.snapshots).into_iter().step_by(2).collect();
            }
            self.snapshots.push(Snapshot { time, steps, scene: scene.clone_one_to_one().0 });
        }
    }

    /// Called after that tick.
    pub(super) fn after_tick(&mut self, time: Ticks, log: &TickLog) {
        let is_idle = |it: &Event| matches!(it, Event::Blocked | Event::Attacked { .. });
        let had_effect = !log.events.iter().all(is_idle) || !log.feedback.is_empty();
        self.marks.extend((log.action.is_some() && had_effect).then_some(time));
    }
}

impl Run {
    /// Whether this level can be undone and restarted.
    pub fn has_history(&self) -> bool {
        self.history.is_some()
    }

    pub fn can_undo_an_action(&self) -> bool {
        self.history.as_ref().is_some_and(|history| !history.marks.is_empty())
    }

    /// Takes back the last action, or else the last restart, and says whether there was one.
    pub fn undo(&mut self, runtime: &mut Runtime) -> Result<bool> {
        let Some(history) = &mut self.history else { return Ok(false) };
        let (leg, time) = if let Some(&time) = history.marks.last() {
            (self.leg().clone(), time)
        } else if let Some((leg, earlier)) = history.abandoned.take() {
            *history = *earlier;
            // A death is not worth coming back to.
            let time = leg.outcome.and(history.marks.last().copied()).unwrap_or(leg.ticks);
            (leg, time)
        } else {
            (self.leg().clone(), Ticks::ZERO)
        };
        let is_a_change = leg.ticks > Ticks::ZERO;
        self.rewind(leg, time, runtime).map(|()| is_a_change)
    }

    /// Goes back to the start of the level.
    pub fn restart(&mut self, runtime: &mut Runtime) -> Result<()> {
        let leg = self.leg().clone();
        let Some(history) = self.history.as_mut().filter(|_| leg.ticks > Ticks::ZERO) else {
            return Ok(());
        };
        if !history.marks.is_empty() {
            let first = &history.snapshots[0];
            let snapshots = vec![Snapshot { scene: first.scene.clone_one_to_one().0, ..*first }];
            let earlier = History { abandoned: None, ..mem::take(history) };
            let abandoned = Some((leg.clone(), Box::new(earlier)));
            *history = History { marks: Vec::new(), snapshots, abandoned };
        }
        self.rewind(leg, Ticks::ZERO, runtime)
    }

    /// Makes the level what it was at that `time` of `leg`.
    fn rewind(&mut self, leg: Leg, time: Ticks, runtime: &mut Runtime) -> Result<()> {
        let (path, index) = (self.level_file().path.clone(), self.index());
        let Some(history) = &mut self.history else { return Ok(()) };
        history.snapshots.retain(|it| it.time <= time);
        let Some(last) = history.snapshots.last() else { return Ok(()) };
        history.marks.retain(|&mark| mark < last.time);
        let moments = leg.moments.iter().copied().take_while(|it| it.0 <= last.time).collect();
        self.legs[index] = Leg { ticks: last.time, moments, ..Leg::new(leg.entry) };
        (self.steps, self.scene) =
            (last.steps, runtime.add_scene(last.scene.clone_one_to_one().0, &path));
        let hero = self.level_file().nodes.hero;
        self.scene
            .get_mut(runtime)
            .graph
            .try_get_script_of_mut::<Player>(hero)
            .into_iter()
            .for_each(Player::forget_press);
        while self.leg().ticks < time && self.status() == Status::Playing {
            self.tick(runtime, leg.action_after(self.leg().ticks))?;
        }
        self.update(runtime, None)
    }
}
