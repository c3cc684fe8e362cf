//! Where things are part of the way from one tick to the next.

use crate::arena::prelude::*;

/// What has come further than this in one tick has jumped, and is not shown on the way.
const JUMP: i32 = 2 * CELL;

/// In pixels.
pub fn part_way(from: Point, to: Point, share: f32) -> Point {
    let has_jumped = (to - from).abs().max() > pixels(JUMP);
    if has_jumped { to } else { from + (to - from).map(|it| (it as f32 * share).round() as i32) }
}

fn pull_back(at: &mut rules::Point, from: Option<rules::Point>, share: f32) {
    if let Some(from) = from.filter(|from| from.distance(*at) <= JUMP) {
        let part = |from: i32, to: i32| from + ((to - from) as f32 * share).round() as i32;
        *at = rules::Point { x: part(from.x, at.x), y: part(from.y, at.y) };
    }
}

/// `now`, with all that moves at that `share` of its way from where it was `before`.
pub fn view_between(before: &View, now: &View, share: f32) -> View {
    let mut view = now.clone();
    for (member, old) in view.members.iter_mut().zip(&before.members) {
        pull_back(&mut member.at, Some(old.at), share);
    }
    for body in &mut view.bodies {
        pull_back(
            &mut body.at,
            before.bodies.iter().find(|it| it.id == body.id).map(|it| it.at),
            share,
        );
    }
    for shot in &mut view.shots {
        pull_back(
            &mut shot.at,
            before.shots.iter().find(|it| it.id == shot.id).map(|it| it.at),
            share,
        );
    }
    for loot in &mut view.loot {
        pull_back(
            &mut loot.at,
            before.loot.iter().find(|it| it.id == loot.id).map(|it| it.at),
            share,
        );
    }
    view
}
