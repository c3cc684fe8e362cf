//! Straight lines over the chart. Ground that the team has not seen is taken to be open.

use super::*;

/// Whether a shot would get through.
pub fn can_shoot(chart: &Chart, from: Point, to: Point) -> bool {
    points(from, to, CELL / 4).all(|at| !chart.is_blocked(at.cell()))
}

/// Whether a body would get through without scraping along an obstacle.
pub fn can_walk(chart: &Chart, from: Point, to: Point) -> bool {
    let aside = (Angle::of(to - from) + Angle::degrees(90)).offset(tenths(3));
    points(from, to, tenths(4))
        .all(|at| !chart.is_blocked((at + aside).cell()) && !chart.is_blocked((at - aside).cell()))
}

/// After `from` and up to `to`, at most `gap` apart.
fn points(from: Point, to: Point, gap: i32) -> impl Iterator<Item = Point> {
    let offset = to - from;
    let count = offset.x.abs().max(offset.y.abs()) / gap + 1;
    let step = Point { x: offset.x / count, y: offset.y / count };
    (1..=count).map(move |index| from + Point { x: step.x * index, y: step.y * index })
}
