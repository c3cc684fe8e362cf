//! Where an earlier hero was in each tick. It is worked out before the race, and touches nothing.

use super::Replay;
use crate::escape::run::prelude::*;

/// The player waits while a ghost is worked out, and each of its ticks takes memory.
const LONGEST_HOURS: u32 = 2;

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
    /// Its index in the campaign.
    level: usize,
    stances: Vec<Stance>,
    /// When it first held one key, two keys, and so on.
    pub keys: Vec<Ticks>,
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
        if replay.recording.ticks() > Ticks::from_seconds(LONGEST_HOURS * 3600) {
            return Err(Error::file(
                &replay.path,
                format!("a run of over {LONGEST_HOURS} hours is too long to race"),
            )
            .into());
        }
        let (mut tracks, mut run) = (Vec::<Track>::new(), Run::watch(course, runtime)?);
        let agreed = replay.recording.play(&mut run, runtime, |run| {
            tracks.resize_with(run.legs.len(), Track::default);
            let (track, leg) = (&mut tracks[run.index()], run.leg());
            let (place, column) = run.player.stance();
            track.level = run.level;
            track.keys.resize(track.keys.len().max(run.player.hero.keys as usize), leg.ticks);
            track.stances.push(Stance { place, facing: run.player.hero.facing, column });
            track.finish = Some(leg.ticks).filter(|_| leg.outcome == Some(Outcome::Cleared));
        })?;
        if agreed { Ok(Self(tracks)) } else { Err(Notice::differs(&replay.path, run.ticks())) }
    }

    /// Of a level that it reached.
    pub fn track(&self, level: usize) -> Option<&Track> {
        self.0.iter().find(|track| track.level == level)
    }

    /// Its time in each level that it cleared.
    pub fn times(&self) -> Vec<Ticks> {
        self.0.iter().map_while(|track| track.finish).collect()
    }
}
