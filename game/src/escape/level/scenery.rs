//! The nodes of a level that the game would leave out, though the editor has them.

use super::{placement::enabled, prelude::*};
use crate::engine::render::drawing::{Standard, has_pixel_pass};
use fyrox::{
    core::reflect::Reflect,
    material::MaterialResource,
    scene::{
        animation::{AnimationPlayer, absm::AnimationBlendingStateMachine},
        dim2::rectangle::Rectangle,
        pivot::Pivot,
        sound::Sound as SoundNode,
        sprite::Sprite,
        tilemap::TileMap,
    },
};

/// What is still loading is not judged.
fn is_drawn(material: &MaterialResource, standard: Standard) -> bool {
    material.data_ref().as_loaded_ref().is_none_or(|material| {
        material.shader().is_loading()
            || Standard::of(material) == Some(standard)
            || standard == Standard::Rectangle && has_pixel_pass(material)
    })
}

pub fn check(graph: &Graph, problems: &mut Vec<Problem>) {
    for (handle, node) in enabled(graph) {
        let works = [
            node.cast::<Pivot>().map(|_| true),
            node.cast::<TileMap>().map(|_| true),
            node.cast::<AnimationPlayer>().map(|_| true),
            node.cast::<AnimationBlendingStateMachine>().map(|_| true),
            node.cast::<SoundNode>().map(|_| true),
            node.cast::<Rectangle>().map(|it| is_drawn(it.material(), Standard::Rectangle)),
            node.cast::<Sprite>().map(|it| is_drawn(it.material(), Standard::Sprite)),
        ];
        let (name, kind) = (node.name(), node.type_name().rsplit("::").next().unwrap_or_default());
        let (fault, fix) = match works.into_iter().flatten().next() {
            Some(true) => continue,
            Some(false) => (
                format!("the game cannot draw the material of \"{name}\""),
                "give it the standard one of its kind",
            ),
            None => {
                (format!("the game leaves out \"{name}\", as it does every {kind}"), "remove it")
            }
        };
        problems.push(Problem::warning(handle, fault, fix));
    }
}
