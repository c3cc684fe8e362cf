//! The transition between screens: black squares grow until they cover the canvas, then shrink.

use super::prelude::*;

const TICKS: i32 = 12;
const SQUARE: i32 = 20;
/// By how many pixels the squares at the right lag behind those at the left.
const SWEEP: i32 = 16;

pub struct Wipe {
    /// From 0, clear, to `TICKS`, black.
    cover: i32,
    is_closing: bool,
}

impl Wipe {
    pub fn closed() -> Self {
        Self { cover: TICKS, is_closing: true }
    }

    pub fn is_closed(&self) -> bool {
        self.is_closing && self.cover == TICKS
    }

    /// Says whether the canvas is black yet.
    pub fn close(&mut self) -> bool {
        self.is_closing = true;
        self.is_closed()
    }

    /// Says whether it was closed.
    pub fn open(&mut self) -> bool {
        std::mem::take(&mut self.is_closing)
    }

    pub fn tick(&mut self) {
        self.cover = (self.cover + if self.is_closing { 1 } else { -1 }).clamp(0, TICKS);
    }

    pub fn draw(&self, painter: &mut Painter) {
        let canvas = painter.canvas.size;
        for x in (0..canvas.x).step_by(SQUARE as usize) {
            let along = if self.is_closing { x } else { canvas.x - x };
            let side =
                ((SQUARE + SWEEP) * self.cover / TICKS - SWEEP * along / canvas.x).min(SQUARE);
            for y in (0..canvas.y).step_by(SQUARE as usize).filter(|_| side > 0) {
                painter.fill(Area::new(x, y, SQUARE, SQUARE).centered(point(side, side)), BLACK);
            }
        }
    }
}
