//! Where an earlier hero was in each tick. It is worked out before the race, and touches nothing.

use super::Replay;
use crate::escape::run::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    /// In cells.
    pub place: Vector2<f32>,
    pub facing: Direction,
    /// Of the hero's sheet.
    pub column: u32,
}

/// The ghost's way through one level. Both start each level together.
#[derive(Debug, Default)]
pub struct Track {
    stances: Vec<Stance>,
    /// When it opened the door, if it did.
    pub finish: Option<Ticks>,
}

impl Track {
    /// None once the ghost has left, or died.
    pub fn at(&self, time: Ticks) -> Option<Stance> {
        self.stances.get(time.0 as usize).copied()
    }
}

#[derive(Debug)]
pub struct Ghost(Vec<Track>);

impl Ghost {
    /// Plays `replay` unseen, on `course`.
    pub fn of(replay: &Replay, course: &Course, runtime: &mut Runtime) -> Result<Self, Notice> {
        let (mut tracks, mut run) = (Vec::<Track>::new(), Run::watch(course, runtime)?);
        let agreed = replay.recording.play(&mut run, runtime, |run| {
            tracks.resize_with(run.legs.len(), Track::default);
            let (track, leg) = (&mut tracks[run.index()], run.leg());
            let (place, column) = run.player.stance();
            track.stances.push(Stance { place, facing: run.player.hero.facing, column });
            track.finish = Some(leg.ticks).filter(|_| leg.outcome == Some(Outcome::Cleared));
        })?;
        if agreed { Ok(Self(tracks)) } else { Err(Notice::differs(&replay.path, run.ticks())) }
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
