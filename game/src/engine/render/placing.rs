//! Moves a scene's batches onto the canvas. A stage that is smaller than that is mirrored past its edges.

use super::{drawing::DrawCall, frames::from_the_bottom, layer::Batch, patch::Patch};
use crate::engine::prelude::*;
use fyrox::core::algebra::Matrix4;

/// What becomes of a batch at the edges of the stage.
#[derive(Clone, Copy, PartialEq)]
pub enum Edges {
    Open,
    Cut,
    Mirrored,
}

/// Adds `batch` to those of a canvas. `stage` and `shown` are in pixels of the world.
pub fn place(batch: Batch, (stage, edges): (Area, Edges), shown: Area, canvas: &mut Vec<Batch>) {
    match batch {
        Batch::Patches(material, mut patches) => {
            if edges != Edges::Open {
                patches = patches.iter().filter_map(|it| it.within(stage)).collect();
            }
            if edges == Edges::Mirrored {
                mirror(&mut patches, stage, shown);
            }
            patches.iter_mut().for_each(|patch| *patch = patch.moved(-shown.position));
            canvas.push(Batch::Patches(material, patches));
        }
        Batch::Other(call) => {
            let sides: &[i32] = if edges == Edges::Mirrored { &[-1, 0, 1] } else { &[0] };
            for side in sides.iter().flat_map(|&y| sides.iter().map(move |&x| point(x, y))) {
                let area = stage.translate(side.component_mul(&stage.size) - shown.position);
                canvas.extend(image_of(&call, side, area, shown.size).map(Batch::Other));
            }
        }
        Batch::Ground(..) => canvas.push(batch),
    }
}

/// `call` as it shows in `area`, which is on that `side` of its own place. None if that is off the canvas.
fn image_of(call: &DrawCall, side: Point, area: Area, canvas: Point) -> Option<DrawCall> {
    let flip = side.map(|it| if it == 0 { 1.0 } else { -1.0 }).push(1.0);
    overlap(area, Area::default().with_size(canvas)).map(|_| DrawCall {
        camera: Matrix4::new_nonuniform_scaling(&flip) * call.camera,
        area: from_the_bottom(area, canvas.y),
        ..call.clone()
    })
}

/// Adds the images of `patches` in each edge of `stage`, as far as they show in `window`.
fn mirror(patches: &mut Vec<Patch>, stage: Area, window: Area) {
    for axis in 0..2 {
        let edges = [stage.position[axis], stage.position[axis] + stage.size[axis]];
        let images =
            edges.iter().flat_map(|&edge| patches.iter().map(move |it| it.mirrored(axis, edge)));
        let images = Vec::from_iter(images.filter(|it| overlap(it.area, window).is_some()));
        patches.extend(images);
    }
}
