//! Pictures on the graphics card that can be drawn on.

use crate::engine::prelude::*;
use fyrox::graphics::{
    error::FrameworkError,
    framebuffer::{Attachment, GpuFrameBuffer},
    gpu_texture::PixelKind,
    server::GraphicsServer,
};

/// `area` as OpenGL names it on a frame of that `height`: its rows count from the bottom.
pub fn from_the_bottom(area: Area, height: i32) -> Area {
    area.with_position(point(area.x(), height - area.y() - area.h()))
}

/// Both areas count from the bottom. A negative height turns the picture over.
pub fn copy((source, from): (&GpuFrameBuffer, Area), (target, to): (&GpuFrameBuffer, Area)) {
    let [from_end, to_end] = [from, to].map(|it| it.position + it.size);
    let (from, to) = (from.position, to.position);
    source.blit_to(
        target, from.x, from.y, from_end.x, from_end.y, to.x, to.y, to_end.x, to_end.y, true,
        false, false,
    );
}

pub fn blank_frame(
    server: &dyn GraphicsServer,
    size: Point,
) -> Result<GpuFrameBuffer, FrameworkError> {
    let (width, height) = (size.x as usize, size.y as usize);
    let texture = server.create_2d_render_target("Picture", PixelKind::RGBA8, width, height)?;
    #[cfg(not(target_family = "wasm"))]
    if let Some((server, texture)) = llvmpipe(server)
        .zip(texture.as_any().downcast_ref::<fyrox::graphics_gl::texture::GlTexture>())
    {
        desktop::software_gl::store_like_a_window(&server.gl, texture.id(), size.into());
    }
    server.create_frame_buffer(None, vec![Attachment::color(texture)])
}

/// Whether copying a frame to the window costs far less than drawing it there.
pub fn are_cheap_to_copy(_server: &dyn GraphicsServer) -> bool {
    cfg_select! {
        target_family = "wasm" => false,
        _ => llvmpipe(_server).is_some(),
    }
}

#[cfg(not(target_family = "wasm"))]
fn llvmpipe(server: &dyn GraphicsServer) -> Option<&fyrox::graphics_gl::server::GlGraphicsServer> {
    let server: &fyrox::graphics_gl::server::GlGraphicsServer = server.as_any().downcast_ref()?;
    desktop::software_gl::is_llvmpipe(&server.gl).then_some(server)
}
