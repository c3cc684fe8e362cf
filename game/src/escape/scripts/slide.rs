//! A thing that moves is in its new cell at once. Its sprite slides after it.

use super::prelude::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct Slide {
    /// From the new cell back to the old one, in the world.
    way: Vector2<f32>,
    direction: Direction,
    left: u32,
    length: u32,
    /// How far the sprite has been put from its cell.
    shown: Vector2<f32>,
}

impl Slide {
    /// Moves the thing one cell, if it can, and then slides for so many `ticks`.
    pub fn step(&mut self, turn: &mut Turn, direction: Direction, ticks: u32) -> bool {
        let to = turn.at.step(direction);
        let has_moved = turn.move_to(to);
        if has_moved {
            self.way = turn.room.origin.middle_of(turn.at) - turn.room.origin.middle_of(to);
            (self.direction, self.left, self.length) = (direction, ticks, ticks);
        }
        has_moved
    }

    /// For what the hero pushes. It keeps pace with the hero.
    pub fn push(&mut self, turn: &mut Turn) {
        if self.step(turn, turn.hero.facing, turn.room.tuning.step_ticks) {
            turn.play(sound!("push"));
        }
    }

    /// While it is under way.
    pub fn direction(&self) -> Option<Direction> {
        (self.left > 0).then_some(self.direction)
    }

    pub fn animate(&mut self, sprite: &mut Node) {
        self.left = self.left.saturating_sub(1);
        let pixels =
            self.way * (PIXELS_PER_UNIT as f32 * self.left as f32 / self.length.max(1) as f32);
        let lag = pixels.map(f32::round) / PIXELS_PER_UNIT as f32;
        let change = lag - std::mem::replace(&mut self.shown, lag);
        sprite.local_transform_mut().offset(change.push(0.0));
    }
}
