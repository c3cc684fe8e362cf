//! Makes a map: plans it, paints it, measures every team's walks, and corrects it until it is fair.

use super::{Canvas, LAIR, Plan, RAMPART, Walks, camps, landmarks, scenery, tenths, tidy};
use crate::prelude::*;

/// By how many percent the longest of the teams' walks may pass the shortest. The promise is 10,
/// and the rest is left for the error of walks that are measured from cell to cell.
const TOLERANCE: i32 = 6;
/// How often the places are moved before the scenery is given up.
const CORRECTIONS: usize = 3;

impl Map {
    /// The map that `seed` names, for two to four `teams`; other counts are taken as the nearest.
    ///
    /// All of its floor is connected. Each team's walk to the bonfire, the Stag, its smithy, its
    /// two nearest lesser bosses and its three nearest camps is equal within 10%.
    pub fn generate(seed: &Seed, size: Size, layout: Layout, teams: usize) -> Self {
        let mut dice = seed.dice("arena map");
        // Each attempt has fresh dice and a good chance, whatever the seed.
        loop {
            if let Some(map) = attempt(size, layout, teams.clamp(2, 4) as i32, &mut dice) {
                return map;
            }
        }
    }
}

fn attempt(size: Size, layout: Layout, teams: i32, dice: &mut Dice) -> Option<Map> {
    let mut plan = Plan::new(size, teams, dice);
    let scenery = scenery::paint(&plan, layout, dice);
    for _ in 0..=CORRECTIONS {
        let mut canvas = scenery.clone();
        landmarks::paint(&mut canvas, &plan, layout);
        scenery::add_cover(&mut canvas);
        tidy(&mut canvas, plan.bonfire.cell());
        if !has_room(&canvas, &plan) {
            return None;
        }
        let walks: Vec<_> = plan.starts.iter().map(|&start| Walks::new(&canvas, start)).collect();
        if is_fair(&plan, &walks) {
            let camps = camps::deal(&canvas, &plan, size, &walks, dice)?;
            return Some(finish(canvas, &plan, camps));
        }
        correct(&mut plan, &walks);
    }
    None
}

/// Whether every place has kept its clear ground, and its distance from the others.
fn has_room(canvas: &Canvas, plan: &Plan) -> bool {
    let is_apart = |lair: Point| {
        let is_far = |places: &[Point], far| !places.iter().any(|&at| at.is_within(lair, far));
        is_far(&plan.starts, tenths(100)) && is_far(&plan.smithies, tenths(70))
    };
    plan.starts.iter().chain(&plan.smithies).all(|&at| canvas.is_clear(at, tenths(23)))
        && plan.lairs.iter().all(|&(_, at)| canvas.is_clear(at, tenths(40)) && is_apart(at))
}

fn is_fair(plan: &Plan, walks: &[Walks]) -> bool {
    let trips = |walks: &Walks| {
        let mut lairs: Vec<_> = plan.lairs.iter().map(|&(_, at)| walks.to(at)).collect();
        lairs.sort_unstable();
        let smithy = plan.smithies.iter().map(|&at| walks.to(at)).min().unwrap_or(0);
        [walks.to(plan.bonfire), walks.to(plan.stag), smithy, lairs[0], lairs[1]]
    };
    let trips: Vec<_> = walks.iter().map(trips).collect();
    let is_near = |(one, other): (&i32, &i32)| one * 100 <= other * (100 + TOLERANCE);
    let to_lairs = || trips.iter().flat_map(|trips| &trips[3..]);
    // Each team's two lesser bosses are as far as any other's, so that their kinds do not matter.
    trips.iter().all(|one| trips.iter().all(|other| one.iter().zip(other).all(is_near)))
        && to_lairs().max().zip(to_lairs().min()).is_some_and(is_near)
}

/// Moves each place by as much as the walk to it is too long or too short.
fn correct(plan: &mut Plan, walks: &[Walks]) {
    let old = plan.clone();
    let teams = walks.len();
    let towards = |from: Point, to: Point, length| Angle::of(to - from).offset(length);
    let excess = |lengths: Vec<i32>| -> Vec<i32> {
        let mean = lengths.iter().sum::<i32>() / lengths.len() as i32;
        lengths.iter().map(|length| (length - mean).clamp(-tenths(30), tenths(30))).collect()
    };

    let to_keep = walks.iter().map(|walks| (2 * walks.to(old.bonfire) + walks.to(old.stag)) / 3);
    let mut shifts = Vec::new();
    for (team, excess) in excess(to_keep.collect()).into_iter().enumerate() {
        let start = old.starts[team];
        plan.starts[team] = old.inside(start + towards(start, old.bonfire, excess), tenths(25));
        shifts.push(plan.starts[team] - start);
    }
    let to_smithies = walks.iter().zip(&old.smithies).map(|(walks, &at)| walks.to(at));
    for (team, excess) in excess(to_smithies.collect()).into_iter().enumerate() {
        let smithy = old.smithies[team];
        let moved = smithy + shifts[team] + towards(smithy, old.starts[team], excess);
        plan.smithies[team] = old.inside(moved, tenths(25));
    }

    let neighbours = |gap: usize| [gap, (gap + teams - 1) % teams];
    let to_lair = |gap: usize, team: usize| {
        let lair = old.lairs[gap].1;
        let change = lair.distance(plan.starts[team]) - lair.distance(old.starts[team]);
        walks[team].to(lair) + change
    };
    let to_lairs = (0..teams).flat_map(|gap| neighbours(gap).map(|team| to_lair(gap, team)));
    let excess = excess(to_lairs.collect());
    for (gap, (_, lair)) in plan.lairs.iter_mut().enumerate() {
        let pulls = neighbours(gap).into_iter().zip(&excess[2 * gap..]);
        let pull =
            |at, (team, &excess): (usize, _)| at + towards(at, old.starts[team], excess * 3 / 4);
        let moved = pulls.fold(*lair, pull);
        let overlap = old.stag_room + RAMPART + LAIR - moved.distance(old.stag);
        *lair = old.inside(moved + towards(old.stag, moved, overlap.max(0)), tenths(40));
    }
}

fn finish(mut canvas: Canvas, plan: &Plan, camps: Vec<Camp>) -> Map {
    for camp in &camps {
        canvas.fill(disc(camp.at.center(), tenths(15)), Tile::Dirt);
    }
    let cells = |places: &[Point]| places.iter().map(|at| at.cell()).collect();
    let lairs = plan.lairs.iter().copied().chain([(BossKind::Stag, plan.stag)]);
    Map {
        side: canvas.side,
        tiles: canvas.tiles,
        starts: cells(&plan.starts),
        bonfire: plan.bonfire.cell(),
        smithies: cells(&plan.smithies),
        lairs: lairs.map(|(boss, at)| (boss, at.cell())).collect(),
        camps,
    }
}
