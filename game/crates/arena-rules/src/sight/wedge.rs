//! Exact geometry of the rays from an eye to a cell.

use crate::prelude::*;

/// The directions from `first` round to `last`, which are less than half a turn apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wedge {
    first: Point,
    last: Point,
}

impl Wedge {
    pub fn around(middle: Angle, half_width: Angle) -> Self {
        let edge = |angle: Angle| angle.offset(32 * CELL);
        Self { first: edge(middle - half_width), last: edge(middle + half_width) }
    }

    pub fn holds(self, direction: Point) -> bool {
        self.first.cross(direction) >= 0 && direction.cross(self.last) >= 0
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let inner = |mine, theirs| {
            other.holds(mine).then_some(mine).or_else(|| self.holds(theirs).then_some(theirs))
        };
        Some(Self { first: inner(self.first, other.first)?, last: inner(self.last, other.last)? })
    }

    /// Takes the `shadow` of a nearer cell from what is still lit of a cell's `whole` wedge, and
    /// tells whether any is left. A nearer cell looks larger, so it never splits the wedge.
    pub fn shade(&mut self, whole: Self, shadow: Self) -> bool {
        if shadow.first.cross(whole.first) >= 0 {
            if self.first.cross(shadow.last) > 0 {
                self.first = shadow.last;
            }
        } else if shadow.first.cross(self.last) > 0 {
            self.last = shadow.first;
        }
        self.first.cross(self.last) > 0
    }
}

/// A cell other than the eye's own, in half units from the middle of the eye's unit square.
#[derive(Clone, Copy)]
pub struct Square {
    least: Point,
    most: Point,
    nearest: Point,
}

impl Square {
    pub fn seen_from(eye: Point, cell: Cell) -> Self {
        let least =
            Point { x: 2 * (cell.x * CELL - eye.x) - 1, y: 2 * (cell.y * CELL - eye.y) - 1 };
        let most = least + Point { x: 2 * CELL, y: 2 * CELL };
        let nearest = Point { x: least.x.max(most.x.min(0)), y: least.y.max(most.y.min(0)) };
        Self { least, most, nearest }
    }

    pub fn is_within(self, reach: i32) -> bool {
        self.nearest.is_within(Point::default(), 2 * reach)
    }

    /// Between its two outermost corners.
    pub fn wedge(self) -> Wedge {
        let Self { least, most, nearest } = self;
        let (first_x, last_x) = match nearest.y.signum() {
            1 => (most.x, least.x),
            -1 => (least.x, most.x),
            _ => (nearest.x, nearest.x),
        };
        let (first_y, last_y) = match nearest.x.signum() {
            1 => (least.y, most.y),
            -1 => (most.y, least.y),
            _ => (nearest.y, nearest.y),
        };
        Wedge { first: Point { x: first_x, y: first_y }, last: Point { x: last_x, y: last_y } }
    }

    /// Whether a ray in `part` of its wedge meets it within `reach`.
    pub fn is_reached(self, part: Wedge, reach: i32) -> bool {
        let is_met_by = |ray: Point| {
            let gets_as_far = |gap: i32, step: i32| {
                i128::from(gap).pow(2) * i128::from(ray.dot(ray))
                    <= (2 * i128::from(reach) * i128::from(step)).pow(2)
            };
            gets_as_far(self.nearest.x, ray.x) && gets_as_far(self.nearest.y, ray.y)
        };
        self.is_within(reach)
            && (part.holds(self.nearest) || is_met_by(part.first) || is_met_by(part.last))
    }
}
