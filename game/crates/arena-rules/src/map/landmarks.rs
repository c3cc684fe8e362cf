//! The places of a plan, and the trails between them, cut into the scenery.

use super::{Canvas, LAIR, PLAZA, Plan, RAMPART, along, tenths, turned};
use crate::prelude::*;

/// Half the width of a gate, and of the clear ground along a trail.
const GATE: i32 = tenths(18);

pub(super) fn paint(canvas: &mut Canvas, plan: &Plan, layout: Layout) {
    for &(boss, at) in &plan.lairs {
        lesser_lair(canvas, plan, boss, at);
    }
    for (&start, &smithy) in plan.starts.iter().zip(&plan.smithies) {
        trails(canvas, plan, start, smithy);
        canvas.clear(disc(start, tenths(38)), Tile::Grass);
        canvas.fill(disc(start, tenths(23)), Tile::Dirt);
        canvas.clear(disc(smithy, tenths(33)), Tile::Grass);
        canvas.fill(disc(smithy, tenths(23)), Tile::Paving);
    }
    keep(canvas, plan, layout);
}

/// A paved round with standing stones or trees about it.
fn lesser_lair(canvas: &mut Canvas, plan: &Plan, boss: BossKind, at: Point) {
    canvas.clear(disc(at, LAIR + CELL), Tile::Grass);
    let tile = if boss == BossKind::Mossback { Tile::Rock } else { Tile::Tree };
    let inwards = Angle::of(plan.bonfire - at);
    for degrees in [-125, -30, 30, 125, 180] {
        let stone = at + turned(inwards, degrees, 360).offset(LAIR + CELL);
        canvas.fill(disc(stone, tenths(12)), tile);
    }
    canvas.clear(disc(at, LAIR), Tile::Grass);
    canvas.fill(disc(at, LAIR - tenths(8)), Tile::Paving);
}

/// From a start to the nearer gate of the plaza, or to both, with a branch to the smithy.
fn trails(canvas: &mut Canvas, plan: &Plan, start: Point, smithy: Point) {
    let mouths = [-1, 1]
        .map(|side| plan.bonfire + turned(plan.axis, side, 4).offset(PLAZA + RAMPART + tenths(20)));
    let nearest = mouths.iter().map(|mouth| mouth.distance(start)).min().unwrap_or(0);
    let near = mouths.into_iter().filter(|mouth| mouth.distance(start) < nearest + 3 * CELL);
    let forks: Vec<_> = near.map(|mouth| trail(canvas, start, mouth, plan.sway)).collect();
    if let Some(fork) = forks.into_iter().min_by_key(|fork| fork.distance(smithy)) {
        trail(canvas, fork, smithy, plan.sway / 2);
    }
}

/// Swings to one side and then to the other. Returns a point early on it.
fn trail(canvas: &mut Canvas, from: Point, to: Point, sway: i32) -> Point {
    let steps = (2 * from.distance(to) / CELL).max(1);
    let (aside, sway) = (turned(Angle::of(to - from), 1, 4), sway * steps.min(50) / 50);
    let point = |step| {
        let swing = turned(Angle(0), step, steps).offset(sway.abs()).y * sway.signum();
        along(from, to, step, steps) + aside.offset(swing)
    };
    for at in (0..=steps).map(point) {
        canvas.clear(disc(at, GATE), Tile::Grass);
        canvas.fill(disc(at, tenths(9)), Tile::Dirt);
    }
    point(steps / 4)
}

/// The bonfire's plaza and the Stag's lair behind it.
fn keep(canvas: &mut Canvas, plan: &Plan, layout: Layout) {
    let (round_plaza, round_lair) = match layout {
        Layout::Wilds => (Tile::Tree, Tile::Rock),
        Layout::Citadel => (Tile::Wall, Tile::Wall),
    };
    canvas.fill(disc(plan.bonfire, PLAZA + RAMPART), round_plaza);
    canvas.fill(disc(plan.stag, plan.stag_room + RAMPART), round_lair);
    // The gate at the back would favour the one team of three that faces it.
    let gates: &[i32] = if plan.teams() == 3 { &[0, 1, 3] } else { &[0, 1, 2, 3] };
    for &quarter in gates {
        for step in 4..=8 {
            let at = plan.bonfire + turned(plan.axis, quarter, 4).offset(step * CELL);
            canvas.clear(disc(at, GATE), if quarter == 0 { Tile::Paving } else { Tile::Grass });
            if quarter % 2 == 1 {
                canvas.fill(disc(at, tenths(10)), Tile::Dirt);
            }
        }
    }
    canvas.fill(disc(plan.bonfire, PLAZA), Tile::Paving);
    canvas.fill(disc(plan.stag, plan.stag_room), Tile::Paving);
}
