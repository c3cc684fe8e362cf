//! What all scripts share: one import for Fyrox's derives, and the means to pose a sprite.

pub use super::Ticks;
pub use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

use fyrox::{
    core::color::Color,
    scene::{dim2::rectangle::Rectangle, node::Node},
};

/// Picks the frame that a sprite shows. A frame is as large as the node's `uv_rect`, in pixels.
/// On a node that is no rectangle these do nothing.
pub trait Sprite {
    fn show_column(&mut self, column: u32);
    fn show_row(&mut self, row: u32);
    fn tint(&mut self, color: Color);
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
}

fn show(node: &mut Node, axis: usize, index: u32) {
    if let Some(sprite) = node.cast_mut::<Rectangle>() {
        let mut frame = sprite.uv_rect();
        frame.position[axis] = frame.size[axis] * index as f32;
        sprite.set_uv_rect(frame);
    }
}
