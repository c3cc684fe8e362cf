//! The transition between screens: black squares grow until they cover the canvas, then shrink.

use super::routes::Route;
use crate::{
    engine::render::palette::BLACK,
    ui::paint::painter::{Area, CANVAS, Painter, point},
};

const TICKS: i32 = 12;
const SQUARE: i32 = 20;
/// By how many pixels the squares at the right lag behind those at the left.
const SWEEP: i32 = 16;

pub struct Wipe {
    /// From 0, clear, to `TICKS`, black.
    cover: i32,
    /// Where to go once the canvas is black.
    route: Option<Route>,
}

impl Wipe {
    pub fn opening() -> Self {
        Self { cover: TICKS, route: None }
    }

    pub fn close_towards(&mut self, route: Route) {
        self.route = Some(route);
    }

    pub fn is_closing(&self) -> bool {
        self.route.is_some()
    }

    /// Returns the route in the tick that the canvas goes black.
    pub fn tick(&mut self) -> Option<Route> {
        self.cover = (self.cover + if self.is_closing() { 1 } else { -1 }).clamp(0, TICKS);
        self.route.take_if(|_| self.cover == TICKS)
    }

    pub fn draw(&self, painter: &mut Painter) {
        for x in (0..CANVAS.x).step_by(SQUARE as usize) {
            let along = if self.is_closing() { x } else { CANVAS.x - x };
            let side =
                ((SQUARE + SWEEP) * self.cover / TICKS - SWEEP * along / CANVAS.x).min(SQUARE);
            for y in (0..CANVAS.y).step_by(SQUARE as usize).filter(|_| side > 0) {
                let position = point(x, y).add_scalar((SQUARE - side) / 2);
                painter.fill(Area { position, size: point(side, side) }, BLACK);
            }
        }
    }
}
