//! Where the places of a map are meant to be.
//!
//! The teams stand in a circle round the bonfire, with a lesser boss in each gap between two. The
//! Stag's lair opens only onto the bonfire's plaza, so whoever is as near to one is as near to the
//! other.

use super::{between, tenths, turned};
use crate::prelude::*;

/// The clear ground round the bonfire.
pub(super) const PLAZA: i32 = tenths(47);
/// The clear ground round a lesser boss.
pub(super) const LAIR: i32 = tenths(45);
/// How thick the walls of the plaza and of the Stag's lair are.
pub(super) const RAMPART: i32 = tenths(15);

#[derive(Clone)]
pub(super) struct Plan {
    pub side: i32,
    /// The middle of the map, round which its scenery repeats once for each team.
    pub middle: Point,
    /// From the bonfire towards the Stag. It points at a corner, where there is most room.
    pub axis: Angle,
    pub bonfire: Point,
    pub stag: Point,
    /// The clear ground round the Stag.
    pub stag_room: i32,
    /// By team.
    pub starts: Vec<Point>,
    /// By team.
    pub smithies: Vec<Point>,
    /// Each between its team's start and that of the team before.
    pub lairs: Vec<(BossKind, Point)>,
    /// How far the trails swing to the side.
    pub sway: i32,
}

impl Plan {
    pub fn new(size: Size, teams: i32, dice: &mut Dice) -> Self {
        let (side, stag_room) = match size {
            Size::Small => (52, tenths(55)),
            Size::Medium => (64, tenths(63)),
            Size::Large => (80, tenths(63)),
        };
        let axis = turned(Angle(0), 1 + 2 * between(dice, 0, 3), 8);
        let half = side / 2 * CELL;
        let middle = snap(Point { x: half, y: half });
        // Of three teams, one faces the back of the plaza. Moving it their way pays for the detour.
        let bonfire = snap(middle - axis.offset(if teams == 3 { tenths(25) } else { 0 }));
        let (to_start, to_lair) = match teams {
            2 => ((half - tenths(75)) * 7 / 5, (half * 4 / 5).max(tenths(250))),
            3 => (half - tenths(55), (half - tenths(70)).max(tenths(195))),
            _ => (half - tenths(65), (half - tenths(80)) * 7 / 5),
        };
        let (to_smithy, degrees) = match teams {
            2 => (to_start * 13 / 20, between(dice, 28, 38)),
            3 => ((to_start * 3 / 4).max(tenths(185)), between(dice, 22, 26)),
            _ => ((to_start * 9 / 10).max(tenths(200)), between(dice, 19, 21)),
        };
        let hand = if dice.chance(50) { 1 } else { -1 };
        let mut bosses = [BossKind::Mossback, BossKind::Weaver];
        dice.shuffle(&mut bosses);

        let place = |angle: Angle, distance| snap(middle + angle.offset(distance));
        let start_angle = |team| turned(axis, 2 * team + 1, 2 * teams);
        let smithy = |team| place(turned(start_angle(team), hand * degrees, 360), to_smithy);
        let lair = |gap| {
            // The first stands behind the Stag's lair.
            let distance = if gap == 0 { to_lair.max(tenths(210)) } else { to_lair };
            // Each team lies between two lairs, and two kinds cannot alternate round three.
            let boss = if (teams, gap) == (3, 2) {
                BossKind::Bellwether
            } else {
                bosses[gap as usize % 2]
            };
            (boss, place(turned(axis, gap, teams), distance))
        };
        Self {
            side,
            middle,
            axis,
            bonfire,
            stag: snap(bonfire + axis.offset(PLAZA + RAMPART + stag_room)),
            stag_room,
            starts: (0..teams).map(|team| place(start_angle(team), to_start)).collect(),
            smithies: (0..teams).map(smithy).collect(),
            lairs: (0..teams).map(lair).collect(),
            sway: between(dice, tenths(10), tenths(22)) * hand,
        }
    }

    pub fn teams(&self) -> i32 {
        self.starts.len() as i32
    }

    /// The nearest place to `at` that leaves `room` inside the map's edge.
    pub fn inside(&self, at: Point, room: i32) -> Point {
        let margin = 2 * CELL + room;
        let clamp = |value: i32| value.clamp(margin, self.side * CELL - margin - 1);
        snap(Point { x: clamp(at.x), y: clamp(at.y) })
    }
}

fn snap(at: Point) -> Point {
    at.cell().center()
}
