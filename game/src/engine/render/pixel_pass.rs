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
        drawing::{Caches, Drawing},
        frames::from_the_bottom,
        kept_picture::KeptPicture,
        layer::Layer,
        scaler::Scaler,
    },
};
use fyrox::{
    asset::manager::ResourceManager,
    dpi::PhysicalSize,
    event_loop::ActiveEventLoop,
    graphics::{error::FrameworkError, server::SharedGraphicsServer},
    graphics_gl::server::GlGraphicsServer,
    renderer::cache::{
        geometry::GeometryCache, shader::ShaderCache, texture::TextureCache,
        uniform::UniformMemoryAllocator,
    },
    window::{Window, WindowAttributes},
};

// Fields are dropped in order, and the others need the server, which needs the window.
pub struct PixelPass {
    canvas: Option<KeptPicture>,
    ground: Option<KeptPicture>,
    geometry: GeometryCache,
    textures: TextureCache,
    shaders: ShaderCache,
    uniforms: UniformMemoryAllocator,
    drawing: Drawing,
    scaler: Scaler,
    server: SharedGraphicsServer,
    pub window_size: PhysicalSize<u32>,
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
        vsync: bool,
    ) -> Result<Self, FrameworkError> {
        let (window, server) = GlGraphicsServer::new(vsync, None, event_loop, attributes, false)?;

        let limits = server.capabilities();
        Ok(Self {
            canvas: None,
            ground: None,
            scaler: Scaler::new(&*server)?,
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
        self.ground = None;
    }

    /// Brings the canvas up to date, and returns where it has changed.
    pub fn draw(
        &mut self,
        composer: &Composer,
        resources: &ResourceManager,
    ) -> Result<Vec<Area>, FrameworkError> {
        self.server.invalidate_resource_bindings_cache();
        // These forget what has not been drawn for a while.
        let period = Ticks::PERIOD.as_secs_f32();
        self.geometry.update(period);
        self.textures.update(period);
        self.shaders.update(period);
        let Self { server, geometry, textures, shaders, uniforms, drawing, .. } = self;
        let server = &**server;
        let caches = &mut Caches { server, geometry, textures, shaders, uniforms, resources };
        let sized_for = |layer: &Layer, old: Option<KeptPicture>| {
            let size = layer.hashes.area.size;
            let new = || KeptPicture::new(server, size, composer.eraser());
            old.filter(|it| it.size() == size).map_or_else(new, Ok)
        };
        let old_ground = self.ground.take();
        if let Some(layer) = &composer.ground {
            self.ground
                .insert(sized_for(layer, old_ground)?)
                .update(layer, None, drawing, caches)?;
        }
        let canvas = sized_for(&composer.canvas, self.canvas.take())?;

        self.canvas.insert(canvas).update(&composer.canvas, self.ground.as_ref(), drawing, caches)
    }

    /// Copies the canvas to where it is `shown` in the window. Since the last time, it has had these `changes`.
    pub fn present(&mut self, shown: Area, changes: &[Area]) -> Result<(), FrameworkError> {
        let Some(canvas) = &self.canvas else { return Ok(()) };
        let whole = Area::new(0, 0, self.window_size.width as i32, self.window_size.height as i32);
        let screen = self.server.back_buffer();
        if (whole.size - shown.size).max() > 0 {
            screen.clear(whole, Some(BLACK), None, None);
        }
        let shown = from_the_bottom(shown, whole.h());
        self.scaler.draw(&*self.server, (canvas, changes), (&screen, shown))?;
        self.window.pre_present_notify();
        self.server.swap_buffers()
    }
}
