//! Line of sight by brute force, which shares no code with the rules: it tests a line against
//! every obstacle of the map, where the rules walk a grid and narrow a wedge.

use super::stage::*;
use std::f64::consts::{FRAC_PI_2, TAU};

/// The rules round a cone's edge. A claim that something is seen is checked with a little more
/// sight, and one that it is unseen with a little less.
pub const GENEROUS: f64 = 1.0;
pub const STRICT: f64 = -1.0;

pub struct SlowSight {
    obstacles: Vec<Cell>,
    eyes: Vec<([f64; 2], Eye)>,
}

fn exact(point: Point) -> [f64; 2] {
    [f64::from(point.x) + 0.5, f64::from(point.y) + 0.5]
}

fn radians(angle: Angle) -> f64 {
    f64::from(angle.0) / 65_536.0 * TAU
}

/// How many times `way` the ray from `from` goes before it touches the cell.
fn entry(from: [f64; 2], way: [f64; 2], cell: Cell) -> Option<f64> {
    let (mut enters, mut leaves) = (0.0f64, f64::INFINITY);
    for (axis, least) in [cell.x, cell.y].into_iter().enumerate() {
        let [one, other] =
            [least, least + 1].map(|it| (f64::from(it * CELL) - from[axis]) / way[axis]);
        (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
    }
    (enters <= leaves).then_some(enters)
}

fn range(eye: Eye, direction: f64, slack: f64) -> f64 {
    let turn = (direction - radians(eye.aim)).rem_euclid(TAU);
    let is_in_cone = turn.min(TAU - turn) <= radians(eye.half_width) + slack * 1e-4;
    f64::from(if is_in_cone { eye.reach } else { eye.radius }) + slack * 1e-3
}

impl SlowSight {
    pub fn new(map: &Map, view: &View) -> Self {
        let cells = (0..map.side).flat_map(|x| (0..map.side).map(move |y| Cell { x, y }));
        Self {
            obstacles: cells.filter(|&cell| map.tile(cell).is_obstacle()).collect(),
            eyes: view.members.iter().filter_map(|it| Some((exact(it.at), it.eye?))).collect(),
        }
    }

    pub fn sees(&self, point: Point, slack: f64) -> bool {
        self.eyes.iter().any(|&(from, eye)| {
            let way = [0, 1].map(|axis| exact(point)[axis] - from[axis]);
            let blocks = |&cell: &Cell| entry(from, way, cell).is_some_and(|times| times <= 1.0);
            way[0].hypot(way[1]) <= range(eye, way[1].atan2(way[0]), slack)
                && (eye.pierces || !self.obstacles.iter().any(blocks))
        })
    }

    /// What is seen of a cell begins at a corner of the grid, at an edge of the cone or straight
    /// along an axis, so rays on both sides of each of those miss nothing.
    pub fn glimpses(&self, cell: Cell, slack: f64) -> bool {
        self.eyes.iter().any(|&(from, eye)| {
            let own = Point { x: from[0] as i32, y: from[1] as i32 };
            if !own.is_within(cell.center(), eye.reach + CELL) {
                return false;
            }
            let span = |one: i32, other: i32| one.min(other)..=one.max(other) + 1;
            let corners = span(own.cell().x, cell.x).flat_map(|x| {
                span(own.cell().y, cell.y).map(move |y| {
                    (f64::from(y * CELL) - from[1]).atan2(f64::from(x * CELL) - from[0])
                })
            });
            let edges = [-1.0, 1.0]
                .map(|side| radians(eye.aim) + side * (radians(eye.half_width) + slack * 1e-4));
            let axes = (0..4).map(|quarter| f64::from(quarter) * FRAC_PI_2);
            corners.chain(edges).chain(axes).flat_map(|it| [it - 1e-10, it + 1e-10]).any(
                |direction| {
                    let way = [direction.cos(), direction.sin()];
                    entry(from, way, cell).is_some_and(|length| {
                        let blocks = |&other: &Cell| {
                            other != cell && entry(from, way, other).is_some_and(|it| it <= length)
                        };
                        length <= range(eye, direction, slack)
                            && (eye.pierces || !self.obstacles.iter().any(blocks))
                    })
                },
            )
        })
    }
}
