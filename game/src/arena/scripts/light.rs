//! The shape of one player's sight, to the pixel. It only draws: what is seen is up to the view.

use super::shades::{Shade, Shades, chord, dither};
use crate::arena::prelude::*;
use fyrox::core::algebra::Rotation2;
use std::{f32::consts::TAU, iter::successors, ops::Range};

/// In a whole turn: about one for every second pixel of the rim.
const RAYS: f32 = 720.0;
const CELL: f32 = PIXELS_PER_UNIT as f32;

/// How light is drawn, in pixels.
#[derive(Clone, Copy)]
pub struct Lamp {
    /// It dithers away over this much of its rim.
    pub rim: i32,
    /// It shows this much of an obstacle.
    pub bite: f32,
}

fn radians(angle: Angle) -> f32 {
    f32::from(angle.0) / 65_536.0 * TAU
}

impl Lamp {
    pub fn shine(self, shades: &mut Shades, chart: &Chart, at: rules::Point, eye: Eye) {
        let (at, walls) = (pixel_of(at), Some(chart).filter(|_| !eye.pierces));
        self.fan(shades, walls, (at, pixels(eye.radius)), (0.0, TAU));
        if eye.reach > eye.radius {
            let half = radians(eye.half_width);
            self.fan(shades, walls, (at, pixels(eye.reach)), (radians(eye.aim) - half, 2.0 * half));
        }
    }

    fn fan(
        self,
        shades: &mut Shades,
        walls: Option<&Chart>,
        (at, reach): (Point, i32),
        (first, width): (f32, f32),
    ) {
        let canvas = Area { position: shades.corner, size: shades.size };
        if !canvas.inflate(reach, reach).contains(at) {
            return;
        }
        let (origin, rays) = (at.cast::<f32>().add_scalar(0.5), (RAYS * width / TAU).ceil());
        let turn = Rotation2::new(width / rays.max(1.0));
        let ways = successors(Some(Vector2::new(first.cos(), first.sin())), |way| Some(turn * way));
        let ends = ways.take(rays as usize + 1).map(|way| {
            let reach = reach as f32;
            origin + way * walls.map_or(reach, |chart| self.depth(chart, origin, way, reach))
        });
        let outline = Vec::from_iter(ends.chain((width < TAU).then_some(origin)));
        for (y, columns) in shades.polygon(&outline) {
            self.light(shades, (at, reach), y, columns);
        }
    }

    /// Lights a disc through everything.
    pub fn glow(self, shades: &mut Shades, at: Point, reach: i32) {
        for (y, columns) in shades.disc(at, reach) {
            self.light(shades, (at, reach), y, columns);
        }
    }

    fn light(self, shades: &mut Shades, (at, reach): (Point, i32), y: i32, columns: Range<i32>) {
        let core = chord(at, (reach - self.rim).max(0), y);
        let [from, to] = [core.start, core.end].map(|x| x.clamp(columns.start, columns.end));
        shades.span(y, from..to).1.fill(Shade::Lit as u8);
        if (from..to) == columns {
            return;
        }
        // The dither repeats in every fourth column.
        let limits = [0, 1, 2, 3].map(|x| {
            (reach as f32 - self.rim as f32 * dither(x, y)).powi(2) as i32 - (y - at.y).pow(2)
        });
        for rim in [columns.start..from, to..columns.end] {
            let (first, span) = shades.span(y, rim);
            for (x, pixel) in (first..).zip(span) {
                if (x - at.x).pow(2) <= limits[(x & 3) as usize] {
                    *pixel = Shade::Lit as u8;
                }
            }
        }
    }

    /// How far a ray goes: a little way into the first obstacle, but never out of it again.
    fn depth(self, chart: &Chart, from: Vector2<f32>, way: Vector2<f32>, reach: f32) -> f32 {
        let axis = |from: f32, way: f32| {
            // No eye is outside the map, so this rounds down.
            let cell = (from / CELL) as i32 as f32;
            let edge = (cell + f32::from(way >= 0.0)) * CELL;
            let step = if way >= 0.0 { 1 } else { -1 };
            (cell as i32, ((edge - from) / way).abs(), CELL / way.abs(), step)
        };
        let (mut x, mut next_x, across_x, step_x) = axis(from.x, way.x);
        let (mut y, mut next_y, across_y, step_y) = axis(from.y, way.y);
        let (mut limit, mut has_hit) = (reach, false);
        loop {
            let gone = next_x.min(next_y);
            if gone >= limit {
                return limit;
            }
            if next_x < next_y {
                (x, next_x) = (x + step_x, next_x + across_x);
            } else {
                (y, next_y) = (y + step_y, next_y + across_y);
            }
            let tile = chart.tile(Cell { x, y });
            match (tile.is_none_or(|tile| tile.is_obstacle()), has_hit) {
                (true, false) => (limit, has_hit) = (limit.min(gone + self.bite), true),
                (false, true) => return gone,
                _ => {}
            }
        }
    }
}
