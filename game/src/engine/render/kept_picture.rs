//! A picture that stays on the graphics card from frame to frame. Only what has changed in it is
//! drawn again, and when it scrolls, the rest is copied.

use super::{
    changes::Hashes,
    drawing::{DrawCall, Drawing, Target},
    layer::{Batch, Layer},
    patch::Patch,
    picture::Quad,
};
use crate::engine::prelude::*;
use fyrox::{
    core::{algebra::Matrix4, math::TriangleDefinition},
    graphics::{
        ElementRange,
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::{GpuTexture, PixelKind},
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
    pub frame: GpuFrameBuffer,
    size: Point,
    /// To scroll into, once that has been needed.
    spare: Option<GpuFrameBuffer>,
    /// Of what it shows.
    hashes: Hashes,
    /// The patches of all batches, so that they go to the card at once.
    triangles: SurfaceResource,
    eraser: MaterialResource,
}

fn blank_frame(server: &dyn GraphicsServer, size: Point) -> Result<GpuFrameBuffer, FrameworkError> {
    let (width, height) = (size.x as usize, size.y as usize);
    let target = server.create_2d_render_target("Picture", PixelKind::RGBA8, width, height)?;
    server.create_frame_buffer(None, vec![Attachment::color(target)])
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
    pub fn scroll(
        &mut self,
        server: &dyn GraphicsServer,
        area: Area,
    ) -> Result<(), FrameworkError> {
        let old = self.hashes.area;
        let Some(kept) = overlap(old, area).filter(|_| old != area) else { return Ok(()) };
        let spare = self.spare.take().map_or_else(|| blank_frame(server, self.size), Ok)?;
        // OpenGL counts rows from the bottom.
        let [from, to] =
            [old, area].map(|it| point(kept.x() - it.x(), it.y() + it.h() - kept.y() - kept.h()));
        let [from_end, to_end] = [from, to].map(|it| it + kept.size);
        self.frame.blit_to(
            &spare, from.x, from.y, from_end.x, from_end.y, to.x, to.y, to_end.x, to_end.y, true,
            false, false,
        );
        self.spare = Some(std::mem::replace(&mut self.frame, spare));
        Ok(())
    }

    /// Makes it show `layer`, which has its size. It has been scrolled there, and is the `target`'s frame.
    pub fn update(
        &mut self,
        layer: &Layer,
        ground: Option<&GpuTexture>,
        drawing: &mut Drawing,
        target: &mut Target,
    ) -> Result<(), FrameworkError> {
        let (area, changes) = (layer.hashes.area, layer.changes_since(&self.hashes));
        if changes.is_empty() {
            return Ok(());
        }
        self.hashes.clone_from(&layer.hashes);
        let is_covered = matches!(layer.batches.first(), Some(Batch::Ground(..)));
        let mut erasing = Vec::new();
        if changes == [area] && !is_covered {
            target.frame.clear(target.area, Some(BLACK), None, None);
        } else if !is_covered {
            erasing.push(Patch::of_quad(&Quad { frame: None, area, color: BLACK }));
        }
        let erasing = Batch::Patches(self.eraser.clone(), erasing);
        let (first, last) = (area.position.cast::<f32>(), area.right_bottom_corner().cast::<f32>());
        let camera = Matrix4::new_orthographic(first.x, last.x, last.y, first.y, -1.0, 1.0);
        let (mut calls, mut corners) = (Vec::new(), Vec::new());
        for batch in [&erasing].into_iter().chain(&layer.batches) {
            let offset = corners.len() / 2;
            for patch in batch.patches() {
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
                    picture: ground.filter(|_| matches!(batch, Batch::Ground(..))).cloned(),
                    world: Matrix4::identity(),
                    camera,
                    area: target.area,
                }),
            });
        }
        self.set_corners(&corners);
        drawing.make_calls(target, &calls)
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
