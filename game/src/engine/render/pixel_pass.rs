//! The pixel-exact render pass: a composed picture goes to a small canvas, which is copied to the
//! window at a whole-number scale.
//!
//! It stands in for Fyrox's `Renderer`, whose 3D pipeline is slow without a GPU, always tone-maps
//! colours off the palette, and sets aside shadow maps that a 2D game never uses. The scene's own
//! nodes, materials and batching still do the drawing.

use super::{canvas::Canvas, palette::BLACK};
use crate::engine::{
    error::{Error, Result},
    geometry::{Area, Point, fit_canvas, point},
};
use fyrox::{
    asset::manager::ResourceManager,
    dpi::PhysicalSize,
    event_loop::ActiveEventLoop,
    graphics::{error::FrameworkError, server::SharedGraphicsServer},
    graphics_gl::server::GlGraphicsServer,
    renderer::bundle::RenderDataBundleStorage,
    window::{Window, WindowAttributes},
};

// Fields are dropped in order, and each needs those below it.
pub struct PixelPass {
    pub canvas: Canvas,
    server: SharedGraphicsServer,
    size: PhysicalSize<u32>,
    pub window: Window,
}

pub fn drawing_failed(error: FrameworkError) -> Error {
    Error::Machine(format!("the graphics driver refused to draw: {error}"))
}

impl PixelPass {
    /// Opens a window to draw in.
    pub fn open(
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        canvas: Point,
        vsync: bool,
    ) -> Result<Self, FrameworkError> {
        let (window, server) = GlGraphicsServer::new(vsync, None, event_loop, attributes, false)?;
        Ok(Self {
            canvas: Canvas::new(server.clone(), canvas)?,
            server,
            size: window.inner_size(),
            window,
        })
    }

    pub fn size(&self) -> PhysicalSize<u32> {
        self.size
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
        self.server.set_frame_size(size.into());
    }

    pub fn draw(
        &mut self,
        layers: &[RenderDataBundleStorage],
        resources: &ResourceManager,
    ) -> Result<()> {
        self.canvas.draw(layers, resources).and_then(|()| self.present()).map_err(drawing_failed)
    }

    fn present(&self) -> Result<(), FrameworkError> {
        let whole = Area::new(0, 0, self.size.width as i32, self.size.height as i32);
        let canvas = self.canvas.area.size;
        let (shown, screen) = (fit_canvas(canvas, self.size), self.server.back_buffer());
        if shown != whole {
            screen.clear(whole, Some(BLACK), None, None);
        }
        // OpenGL counts rows from the bottom.
        let from = point(shown.x(), whole.h() - shown.y() - shown.h());
        let to = from + shown.size;
        self.canvas.pixels.blit_to(
            &screen, 0, 0, canvas.x, canvas.y, from.x, from.y, to.x, to.y, true, false, false,
        );
        self.window.pre_present_notify();
        self.server.swap_buffers()
    }
}
