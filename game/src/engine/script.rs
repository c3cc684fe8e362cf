//! What all scripts share: one import for Fyrox's derives, and the means to pose a sprite.

pub use crate::engine::prelude::*;
use crate::engine::render::picture::to_world;
pub(crate) use crate::engine::runtime::plugin::inspectable;
use fyrox::scene::dim2::rectangle::Rectangle;
pub use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

/// Picks the frame that a sprite shows. A frame is as large as the node's `uv_rect`, in pixels.
/// A node that is no rectangle can only be moved.
pub trait Sprite {
    fn show_column(&mut self, column: u32);
    fn show_row(&mut self, row: u32);
    fn tint(&mut self, color: Color);
    /// Moves it to a pixel of its parent. Less `depth` is further in front.
    fn put(&mut self, pixel: Point, depth: f32);
}

impl Sprite for Node {
    fn show_column(&mut self, column: u32) {
        show(self, 0, column);
    }

    fn show_row(&mut self, row: u32) {
        show(self, 1, row);
    }

    fn tint(&mut self, color: Color) {
        if let Some(sprite) = self.cast_mut::<Rectangle>() {
            sprite.set_color(color);
        }
    }

    fn put(&mut self, pixel: Point, depth: f32) {
        self.local_transform_mut().set_position(to_world(pixel).push(depth));
    }
}

fn show(node: &mut Node, axis: usize, index: u32) {
    if let Some(sprite) = node.cast_mut::<Rectangle>() {
        let mut frame = sprite.uv_rect();
        frame.position[axis] = frame.size[axis] * index as f32;
        sprite.set_uv_rect(frame);
    }
}
