//! A picture that stays on the graphics card from frame to frame. Only what has changed in it is
//! drawn again, and when it scrolls, the rest is copied.

use super::{
    changes::Hashes,
    drawing::{Caches, DrawCall, Drawing},
    frames::{blank_frame, copy, from_the_bottom},
    layer::{Batch, Layer},
    patch::Patch,
    picture::Quad,
};
use crate::engine::prelude::*;
use fyrox::{
    core::{algebra::Matrix4, math::TriangleDefinition},
    graphics::{
        ElementRange, error::FrameworkError, framebuffer::GpuFrameBuffer, gpu_texture::GpuTexture,
        server::GraphicsServer,
    },
    material::MaterialResource,
    scene::{
        dim2::rectangle::RectangleVertex,
        mesh::{
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceData, SurfaceResource},
        },
    },
};

pub struct KeptPicture {
    frame: GpuFrameBuffer,
    size: Point,
    /// To scroll into, once that has been needed.
    spare: Option<GpuFrameBuffer>,
    /// Of what it shows.
    hashes: Hashes,
    /// The patches of all batches, so that they go to the card at once.
    triangles: SurfaceResource,
    eraser: MaterialResource,
}

impl KeptPicture {
    /// `eraser` fills a patch with its colour.
    pub fn new(
        server: &dyn GraphicsServer,
        size: Point,
        eraser: MaterialResource,
    ) -> Result<Self, FrameworkError> {
        let vertices =
            VertexBuffer::new(0, Vec::<RectangleVertex>::new()).expect("the layout is its own");
        Ok(Self {
            frame: blank_frame(server, size)?,
            size,
            spare: None,
            hashes: Hashes::default(),
            triangles: SurfaceResource::new_embedded(SurfaceData::new(
                vertices,
                TriangleBuffer::default(),
            )),
            eraser,
        })
    }

    pub fn size(&self) -> Point {
        self.size
    }

    pub fn texture(&self) -> &GpuTexture {
        &self.frame.color_attachments()[0].texture
    }

    /// Keeps what both the old and the new `area` hold.
    fn scroll(&mut self, server: &dyn GraphicsServer, area: Area) -> Result<(), FrameworkError> {
        let old = self.hashes.area;
        let Some(kept) = overlap(old, area).filter(|_| old != area) else { return Ok(()) };
        let spare = self.spare.take().map_or_else(|| blank_frame(server, self.size), Ok)?;
        let [from, to] =
            [old, area].map(|it| from_the_bottom(kept.translate(-it.position), it.h()));
        copy((&self.frame, from), (&spare, to));
        self.spare = Some(std::mem::replace(&mut self.frame, spare));
        Ok(())
    }

    /// Makes it show `layer`, which has its size, and returns what has changed.
    pub fn update(
        &mut self,
        layer: &Layer,
        ground: Option<&Self>,
        drawing: &mut Drawing,
        caches: &mut Caches,
    ) -> Result<Vec<Area>, FrameworkError> {
        let (area, changes) = (layer.hashes.area, layer.changes_since(&self.hashes));
        self.scroll(caches.server, area)?;
        let whole = Area::default().with_size(self.size);
        self.hashes.clone_from(&layer.hashes);
        if changes.is_empty() {
            return Ok(changes);
        }
        let mut erasing = Vec::new();
        match (layer.batches.first(), ground) {
            (Some(Batch::Ground(_, patch, _)), Some(ground)) => changes
                .iter()
                .filter_map(|&it| patch.within(it))
                .for_each(|part| self.copy_from(ground, part)),
            _ if changes == [area] => self.frame.clear(whole, Some(BLACK), None, None),
            _ => erasing.push(Patch::of_quad(&Quad { frame: None, area, color: BLACK })),
        }
        let erasing = Batch::Patches(self.eraser.clone(), erasing);
        let (first, last) = (area.position.cast::<f32>(), area.right_bottom_corner().cast::<f32>());
        let camera = Matrix4::new_orthographic(first.x, last.x, last.y, first.y, -1.0, 1.0);
        let (mut calls, mut corners) = (Vec::new(), Vec::new());
        for batch in [&erasing].into_iter().chain(&layer.batches) {
            let offset = corners.len() / 2;
            let patches = match batch {
                // What is lit has been copied.
                Batch::Ground(_, patch, shaded) if std::ptr::eq(batch, &layer.batches[0]) => {
                    &Vec::from_iter(shaded.iter().filter_map(|&it| patch.within(it)))
                }
                _ => batch.patches(),
            };
            for patch in patches {
                corners.extend(
                    changes.iter().filter_map(|&it| patch.within(it)).flat_map(|it| it.corners()),
                );
            }
            let count = corners.len() / 2 - offset;
            calls.extend(match batch {
                Batch::Other(call) => Some(call.clone()),
                _ => (count > 0).then(|| DrawCall {
                    triangles: self.triangles.clone(),
                    range: ElementRange::Specific { offset, count },
                    material: batch.material().clone(),
                    picture: ground
                        .filter(|_| matches!(batch, Batch::Ground(..)))
                        .map(|it| it.texture().clone()),
                    world: Matrix4::identity(),
                    camera,
                    area: whole,
                }),
            });
        }
        self.set_corners(&corners);
        caches.uniforms.clear();
        drawing.make_calls(caches, &self.frame, &calls)?;
        Ok(changes)
    }

    /// Draws a `patch` of `other`, pixel for pixel.
    fn copy_from(&self, other: &Self, patch: Patch) {
        let top_left = patch.source.map(|it| it.round() as i32);
        let from = patch.area.with_position(top_left - point(0, patch.area.h()));
        copy((&other.frame, from), (&self.frame, from_the_bottom(patch.area, self.size.y)));
    }

    /// Each four make two triangles.
    fn set_corners(&self, corners: &[RectangleVertex]) {
        let mut data = self.triangles.data_ref();
        let mut vertices = data.vertex_buffer.modify();
        vertices.clear();
        vertices.push_vertices(corners).expect("the layout is its own");
        drop(vertices);
        for first in (data.geometry_buffer.len() as u32 * 2..corners.len() as u32).step_by(4) {
            let halves = [[0, 1, 2], [0, 2, 3]].map(TriangleDefinition).into_iter();
            data.geometry_buffer.modify().push_triangles_iter_with_offset(first, halves);
        }
    }
}
