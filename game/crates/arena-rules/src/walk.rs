//! How every body moves. It is a pure function, so that a client can predict with it.

use crate::prelude::*;

/// How far a body's middle stays from obstacles. Every body fits through a gap of one cell.
pub const CLEARANCE: i32 = CELL * 35 / 100;
/// Less than the clearance, so that no step can enter an obstacle.
const LONGEST_STEP: i32 = CELL / 4;
/// A body that walks into an obstacle this near to its corner slips round it.
const SLIP: i32 = CELL * 3 / 10;

/// Where a body at `from` is one tick later. `speed` is how far it goes at full pace.
///
/// It slides along obstacles and slips round their corners, but never between two that touch.
pub fn walk(from: Point, stride: Stride, speed: i32, is_obstacle: impl Fn(Cell) -> bool) -> Point {
    let mut left = (i64::from(speed) * i64::from(stride.pace) / 255) as i32;
    let mut at = from;
    while left > 0 {
        let length = left.min(LONGEST_STEP);
        at = step(at, stride.direction.offset(length), length, &is_obstacle);
        left -= length;
    }
    at
}

fn step(from: Point, offset: Point, length: i32, is_obstacle: &impl Fn(Cell) -> bool) -> Point {
    let Some(to) = keep_clear(from + offset, is_obstacle) else { return from };
    let is_snagged = 2 * (to - from).dot(offset) < offset.dot(offset);
    if !is_snagged {
        return to;
    }
    let diagonal = length * 7 / 10;
    way_round(from, offset, is_obstacle)
        .and_then(|(x, y)| {
            keep_clear(from + Point { x: x * diagonal, y: y * diagonal }, is_obstacle)
        })
        .unwrap_or(to)
}

/// The diagonal that leads round the corner on which a body is caught, if there is one.
fn way_round(
    from: Point,
    offset: Point,
    is_obstacle: &impl Fn(Cell) -> bool,
) -> Option<(i32, i32)> {
    let is_level = offset.x.abs() >= offset.y.abs();
    let turned = |along: i32, across: i32| if is_level { (along, across) } else { (across, along) };
    let is_open = |along, across| {
        let (right, down) = turned(along, across);
        !is_obstacle(from.cell().shifted(right, down))
    };
    let (forwards, sideways) = turned(offset.x, offset.y);
    let within = from - from.cell().center();
    let (_, off_middle) = turned(within.x, within.y);
    let (ahead, near_side) = (forwards.signum(), off_middle.signum());

    let side = if is_open(ahead, 0) {
        -near_side
    } else if off_middle.abs() > CELL / 2 - SLIP
        && is_open(0, near_side)
        && is_open(ahead, near_side)
    {
        near_side
    } else {
        return None;
    };
    let wants_other_side = 4 * sideways * side < -forwards.abs();
    (!wants_other_side).then(|| turned(ahead, side))
}

/// The nearest point to `at` in its cell that has its clearance. None inside an obstacle.
pub fn keep_clear(mut at: Point, is_obstacle: &impl Fn(Cell) -> bool) -> Option<Point> {
    const FREE: i32 = CELL / 2 - CLEARANCE;
    let cell = at.cell();
    if is_obstacle(cell) {
        return None;
    }
    let middle = cell.center();
    let leaning = |offset: i32| if offset.abs() > FREE { offset.signum() } else { 0 };
    let (right, down) = (leaning(at.x - middle.x), leaning(at.y - middle.y));
    let beside = right != 0 && is_obstacle(cell.shifted(right, 0));
    let above_or_below = down != 0 && is_obstacle(cell.shifted(0, down));
    if beside {
        at.x = middle.x + right * FREE;
    }
    if above_or_below {
        at.y = middle.y + down * FREE;
    }
    if !beside && !above_or_below && right * down != 0 && is_obstacle(cell.shifted(right, down)) {
        let corner = middle + Point { x: right * CELL / 2, y: down * CELL / 2 };
        if at.is_within(corner, CLEARANCE - 1) {
            let away = if at == corner { middle - corner } else { at - corner };
            at = corner + crate::Angle::of(away).offset(CLEARANCE);
        }
    }
    Some(at)
}
