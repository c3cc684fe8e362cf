//! What is in flight.

use super::{Hit, News, Serial, Who, World};
use crate::prelude::*;
use std::ops::Range;

/// The radius of every shot but a boss's.
pub const SLIM: i32 = CELL / 8;
/// A shot moves no further than this between looks, so that it skips over nobody.
const LONGEST_STEP: i32 = CELL / 3;

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub kind: ShotKind,
    pub speed: i32,
    /// The radius within which it hurts when it ends, or 0.
    pub burst: i32,
}

#[derive(Clone, Debug)]
pub struct Shot {
    pub serial: Serial,
    pub flight: Flight,
    pub at: Point,
    pub heading: Angle,
    pub hit: Hit,
    origin: Point,
    /// From how far it has flown to how far it can.
    course: Range<i32>,
    radius: i32,
    /// What it has yet to make up of its shooter's delay. It does so at twice its speed, as a leap
    /// would hide most of a short flight.
    late: Ticks,
}

impl World {
    pub(super) fn launch(
        &mut self,
        flight: Flight,
        origin: Point,
        heading: Angle,
        course: Range<i32>,
        radius: i32,
        hit: Hit,
    ) {
        let at = origin + heading.offset(course.start);
        if self.ground.is_clear(origin, at) {
            let (serial, late) = (self.last_serial.next(), self.delay_of(hit.by));
            let shot = Shot { serial, flight, at, heading, hit, origin, course, radius, late };
            self.shots.push(shot);
        }
    }

    pub(super) fn fly_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            let was_late = shot.late;
            shot.late = was_late - Ticks(1);
            (shot.late.0..=was_late.0).rev().all(|ago| self.fly(shot, Ticks(ago)))
        });
        self.shots = shots;
    }

    /// One tick's flight, among the bodies as they stood `ago`. Tells whether it flies on.
    fn fly(&mut self, shot: &mut Shot, ago: Ticks) -> bool {
        let goal = shot.course.end.min(shot.course.start + shot.flight.speed);
        while shot.course.start < goal {
            shot.course.start = goal.min(shot.course.start + LONGEST_STEP);
            let to = shot.origin + shot.heading.offset(shot.course.start);
            if !self.ground.is_clear(shot.at, to) {
                self.end_shot(shot, None, ago);
                return false;
            }
            shot.at = to;
            let met = self.targets(shot.hit.by, to, shot.radius, ago).into_iter();
            let first = met.min_by_key(|&who| self.place(who, ago).distance_squared(shot.origin));
            if first.is_some() {
                self.end_shot(shot, first, ago);
                return false;
            }
        }
        if shot.course.is_empty() && shot.flight.burst > 0 {
            self.end_shot(shot, None, ago);
        }
        !shot.course.is_empty()
    }

    fn end_shot(&mut self, shot: &Shot, met: Option<Who>, ago: Ticks) {
        let (at, Flight { kind, burst, .. }) = (shot.at, shot.flight);
        self.news.push(News::Place(at, Event::ShotEnded { kind, at, radius: burst }));
        if burst > 0 {
            for target in self.targets(shot.hit.by, at, burst.max(shot.radius), ago) {
                self.strike(target, shot.hit, Angle::of(self.place(target, ago) - at));
            }
        } else if let Some(target) = met {
            self.strike(target, shot.hit, shot.heading);
        }
    }
}
