//! The pixel-exact render pass: a composed picture goes to a small canvas, which is scaled to the
//! window.
//!
//! It stands in for Fyrox's `Renderer`, whose 3D pipeline is slow without a GPU, always tone-maps
//! colours off the palette, and sets aside shadow maps that a 2D game never uses. The scene's own
//! nodes, materials and batching still do the drawing.

use crate::engine::{
    prelude::*,
    render::{
        composer::Composer,
        drawing::{Drawing, Target},
        scaler::Scaler,
    },
};
use fyrox::{
    asset::manager::ResourceManager,
    dpi::PhysicalSize,
    event_loop::ActiveEventLoop,
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::PixelKind,
        server::{GraphicsServer, SharedGraphicsServer},
    },
    graphics_gl::server::GlGraphicsServer,
    renderer::cache::{
        geometry::GeometryCache, shader::ShaderCache, texture::TextureCache,
        uniform::UniformMemoryAllocator,
    },
    window::{Window, WindowAttributes},
};

// Fields are dropped in order, and the others need the server, which needs the window.
pub struct PixelPass {
    canvas: GpuFrameBuffer,
    area: Area,
    geometry: GeometryCache,
    textures: TextureCache,
    shaders: ShaderCache,
    uniforms: UniformMemoryAllocator,
    drawing: Drawing,
    /// Once a fraction has been needed.
    scaler: Option<Scaler>,
    server: SharedGraphicsServer,
    pub window_size: PhysicalSize<u32>,
    pub window: Window,
}

pub fn drawing_failed(error: FrameworkError) -> Error {
    Error::Machine(format!("the graphics driver refused to draw: {error}"))
}

fn blank_canvas(
    server: &dyn GraphicsServer,
    size: Point,
) -> Result<GpuFrameBuffer, FrameworkError> {
    let (width, height) = (size.x as usize, size.y as usize);
    let target = server.create_2d_render_target("Canvas", PixelKind::RGBA8, width, height)?;
    server.create_frame_buffer(None, vec![Attachment::color(target)])
}

impl PixelPass {
    /// Opens a window to draw in.
    pub fn open(
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        vsync: bool,
    ) -> Result<Self, FrameworkError> {
        let (window, server) = GlGraphicsServer::new(vsync, None, event_loop, attributes, false)?;

        let limits = server.capabilities();
        Ok(Self {
            canvas: blank_canvas(&*server, BASE_CANVAS)?,
            area: Area::default().with_size(BASE_CANVAS),
            scaler: None,
            geometry: GeometryCache::default(),
            textures: TextureCache::default(),
            shaders: ShaderCache::default(),
            uniforms: UniformMemoryAllocator::new(
                limits.max_uniform_block_size.min(1 << 20),
                limits.uniform_buffer_offset_alignment,
            ),
            drawing: Drawing::default(),
            server,
            window_size: window.inner_size(),
            window,
        })
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.window_size = size;
        self.server.set_frame_size(size.into());
    }

    pub fn forget_textures(&mut self) {
        self.textures.clear();
    }

    /// The canvas is `shown` in that part of the window.
    pub fn draw(
        &mut self,
        composer: &Composer,
        shown: Area,
        resources: &ResourceManager,
    ) -> Result<(), FrameworkError> {
        if self.area.size != composer.canvas {
            self.area.size = composer.canvas;
            self.canvas = blank_canvas(&*self.server, composer.canvas)?;
        }
        self.server.invalidate_resource_bindings_cache();
        // These forget what has not been drawn for a while.
        let period = Ticks::PERIOD.as_secs_f32();
        self.geometry.update(period);
        self.textures.update(period);
        self.shaders.update(period);
        self.uniforms.clear();
        let Self { server, geometry, textures, shaders, uniforms, canvas: frame, area, .. } = self;
        let mut target = Target {
            server: &**server,
            geometry,
            textures,
            shaders,
            uniforms,
            resources,
            frame,
            area: *area,
        };
        self.drawing.show(&mut target, &composer.showings())?;
        self.present(shown)
    }

    fn present(&mut self, shown: Area) -> Result<(), FrameworkError> {
        let whole = Area::new(0, 0, self.window_size.width as i32, self.window_size.height as i32);
        let (canvas, screen) = (self.area.size, self.server.back_buffer());
        if (whole.size - shown.size).max() > 0 {
            screen.clear(whole, Some(BLACK), None, None);
        }
        // OpenGL counts rows from the bottom.
        let from = point(shown.x(), whole.h() - shown.y() - shown.h());
        let to = from + shown.size;
        if shown.size == canvas * (shown.w() / canvas.x) {
            self.canvas.blit_to(
                &screen, 0, 0, canvas.x, canvas.y, from.x, from.y, to.x, to.y, true, false, false,
            );
        } else {
            let scaler = self.scaler.take().map_or_else(|| Scaler::new(&*self.server), Ok)?;
            self.scaler.insert(scaler).draw(&self.canvas, &screen, shown.with_position(from))?;
        }
        self.window.pre_present_notify();
        self.server.swap_buffers()
    }
}
