//! Where an earlier hero was in each tick. It is worked out before the race, and touches nothing.

use super::{Playback, Recording};
use crate::{
    engine::{Result, Runtime, Ticks},
    escape::{
        rules::{event::Outcome, grid::Direction},
        run::Run,
    },
};
use fyrox::core::algebra::Vector2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trace {
    /// In cells.
    pub place: Vector2<f32>,
    pub facing: Direction,
    /// Of the hero's sheet.
    pub column: u32,
}

/// The ghost's way through one level. Both start each level together.
#[derive(Debug, Default)]
pub struct Track {
    traces: Vec<Trace>,
    /// When it opened the door, if it did.
    pub finish: Option<Ticks>,
}

impl Track {
    /// None once the ghost has left, or died.
    pub fn at(&self, time: Ticks) -> Option<Trace> {
        self.traces.get(time.0 as usize).copied()
    }
}

#[derive(Debug)]
pub struct Ghost(Vec<Track>);

impl Ghost {
    /// Plays `recording` unseen, on the levels of `course`. The inner error is the first tick that
    /// differs.
    pub fn of(
        recording: &Recording,
        course: &Run,
        runtime: &mut Runtime,
    ) -> Result<Result<Self, Ticks>> {
        let mut tracks: Vec<Track> = Vec::new();
        let mut run = course.anew().animated().begin(runtime)?;
        let agreed = Playback(recording).play(&mut run, runtime, |run, runtime| {
            tracks.resize_with(run.index + 1, Track::default);
            let (track, player) = (&mut tracks[run.index], run.player(runtime));
            let (place, column) = player.stance();
            track.traces.push(Trace { place, facing: player.hero.facing, column });
            let is_out = run.attempt(runtime).outcome == Some(Outcome::Cleared);
            track.finish = is_out.then_some(run.level_ticks);
        });
        run.close(runtime);
        Ok(if agreed? { Ok(Self(tracks)) } else { Err(run.ticks) })
    }

    /// Of a level that it reached, counted from 0.
    pub fn track(&self, level: usize) -> Option<&Track> {
        self.0.get(level)
    }

    /// Its time in each level that it cleared.
    pub fn times(&self) -> Vec<Ticks> {
        self.0.iter().map_while(|track| track.finish).collect()
    }
}
