//! What one player sees.

mod charting;
mod wedge;

use crate::{ground::Grid, prelude::*};
pub use charting::Charting;
use wedge::{Square, Wedge};

/// An eye in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldOfView {
    pub at: Point,
    pub eye: Eye,
    cone: Option<Wedge>,
}

impl FieldOfView {
    pub fn new(at: Point, eye: Eye) -> Self {
        let cone = (eye.reach > eye.radius).then(|| Wedge::around(eye.aim, eye.half_width));
        Self { at, eye, cone }
    }

    pub fn sees(&self, point: Point, obstacles: &Grid) -> bool {
        let is_in_shape = self.at.is_within(point, self.eye.reach)
            && (self.at.is_within(point, self.eye.radius)
                || self.cone.is_some_and(|cone| cone.holds(point - self.at)));
        is_in_shape && (self.eye.pierces || obstacles.is_clear(self.at, point))
    }

    /// Whether it sees any part of `cell`. Of an obstacle, that is any part of a side.
    fn glimpses(&self, cell: Cell, obstacles: &Grid) -> bool {
        let own = self.at.cell();
        if cell == own {
            return true;
        }
        let square = Square::seen_from(self.at, cell);
        if !square.is_within(self.eye.reach) {
            return false;
        }
        let whole = square.wedge();
        let mut lit = whole;
        // Only an obstacle in the rectangle between the two can be in the way.
        let is_lit = self.eye.pierces
            || obstacles.all_between(own, cell, |obstacle| {
                obstacle == cell || lit.shade(whole, Square::seen_from(self.at, obstacle).wedge())
            });
        let in_cone = || self.cone.and_then(|cone| cone.overlap(lit));
        is_lit
            && (square.is_reached(lit, self.eye.radius)
                || in_cone().is_some_and(|part| square.is_reached(part, self.eye.reach)))
    }
}
