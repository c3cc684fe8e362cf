//! A view between two snapshots.

use super::*;

/// A moment is a time in such parts of a tick, so that playback can run a little fast.
pub const PARTS: u32 = 16;
/// In a tick. What goes further was put there, and is not drawn on the way.
const FASTEST: i64 = CELL as i64;

pub fn moment(tick: Ticks) -> u64 {
    u64::from(tick.0) * u64::from(PARTS)
}

/// Moves what is in `view` towards where it is in `next`, to the moment `now` between them.
pub fn blend(view: &mut View, next: &View, now: u64) {
    let start = moment(view.tick);
    let way = Way { gone: (now - start) as i64, whole: (moment(next.tick) - start) as i64 };
    for body in &mut view.bodies {
        if let Some(next) = find(&next.bodies, body.id, |it| it.id) {
            (body.at, body.facing) =
                (way.point(body.at, next.at), way.angle(body.facing, next.facing));
        }
    }
    for shot in &mut view.shots {
        if let Some(next) = find(&next.shots, shot.id, |it| it.id) {
            shot.at = way.point(shot.at, next.at);
        }
    }
    for loot in &mut view.loot {
        if let Some(next) = find(&next.loot, loot.id, |it| it.id) {
            loot.at = way.point(loot.at, next.at);
        }
    }
    let passed = Ticks((way.gone / i64::from(PARTS)) as u32);
    for (member, next) in view.members.iter_mut().zip(&next.members) {
        if let (Some(eye), Some(next_eye)) = (&mut member.eye, next.eye)
            && member.body == next.body
        {
            (member.at, eye.aim) =
                (way.point(member.at, next.at), way.angle(eye.aim, next_eye.aim));
        }
        member.age(passed);
    }
    (view.grace_left, view.stag_wakes_in) = (view.grace_left - passed, view.stag_wakes_in - passed);
}

/// In one of a view's lists, which are sorted by id.
pub fn find<T>(things: &[T], id: Id, id_of: impl Fn(&T) -> Id) -> Option<&T> {
    things.binary_search_by_key(&id, id_of).ok().map(|index| &things[index])
}

/// How much of the way from one snapshot to the next has been gone.
#[derive(Clone, Copy)]
struct Way {
    gone: i64,
    whole: i64,
}

impl Way {
    fn share(self, change: i64) -> i64 {
        (i128::from(change) * i128::from(self.gone) / i128::from(self.whole)) as i64
    }

    fn point(self, from: Point, to: Point) -> Point {
        let [x, y] = [(from.x, to.x), (from.y, to.y)].map(|(a, b)| i64::from(b) - i64::from(a));
        if x.abs().max(y.abs()) > FASTEST * self.whole / i64::from(PARTS) {
            return from;
        }
        let part = |from: i32, change| (i64::from(from) + self.share(change)) as i32;
        Point { x: part(from.x, x), y: part(from.y, y) }
    }

    /// By the shorter turn.
    fn angle(self, from: Angle, to: Angle) -> Angle {
        from + Angle(self.share(i64::from((to - from).0 as i16)) as u16)
    }
}
