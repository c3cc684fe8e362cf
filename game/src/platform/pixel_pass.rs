//! The pixel-exact render pass: a composed picture goes to a 640x360 canvas, which is copied to the
//! window at a whole-number scale.
//!
//! It stands in for Fyrox's `Renderer`, whose 3D pipeline is slow without a GPU, always tone-maps
//! colours off the palette, and sets aside shadow maps that a 2D game never uses. The scene's own
//! nodes, materials and batching still do the drawing.

use super::{
    Error, Result, Ticks,
    composer::PASS,
    display::fit_canvas,
    painter::{Area, CANVAS},
    palette::BLACK,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{ImmutableString, algebra::Vector3},
    dpi::PhysicalSize,
    event_loop::ActiveEventLoop,
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::PixelKind,
        server::SharedGraphicsServer,
    },
    graphics_gl::server::GlGraphicsServer,
    renderer::{
        bundle::{BundleRenderContext, RenderDataBundleStorage},
        cache::{
            geometry::GeometryCache, shader::ShaderCache, texture::TextureCache,
            uniform::UniformMemoryAllocator,
        },
        resources::RendererResources,
    },
    window::{Window, WindowAttributes},
};

// Fields are dropped in order, and each needs those below it.
pub struct PixelPass {
    canvas: GpuFrameBuffer,
    geometry: GeometryCache,
    textures: TextureCache,
    shaders: ShaderCache,
    uniforms: UniformMemoryAllocator,
    fallbacks: RendererResources,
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
        vsync: bool,
    ) -> Result<Self, FrameworkError> {
        let (window, server) = GlGraphicsServer::new(vsync, None, event_loop, attributes, false)?;
        let (width, height) = (CANVAS.x as usize, CANVAS.y as usize);
        let pixels = server.create_2d_render_target("Canvas", PixelKind::RGBA8, width, height)?;
        let limits = server.capabilities();
        Ok(Self {
            canvas: server.create_frame_buffer(None, vec![Attachment::color(pixels)])?,
            geometry: GeometryCache::default(),
            textures: TextureCache::default(),
            shaders: ShaderCache::default(),
            uniforms: UniformMemoryAllocator::new(
                limits.max_uniform_block_size.min(1 << 20),
                limits.uniform_buffer_offset_alignment,
            ),
            fallbacks: RendererResources::new(&*server)?,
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
        self.draw_canvas(layers, resources).and_then(|()| self.present()).map_err(drawing_failed)
    }

    fn draw_canvas(
        &mut self,
        layers: &[RenderDataBundleStorage],
        resources: &ResourceManager,
    ) -> Result<(), FrameworkError> {
        self.server.invalidate_resource_bindings_cache();
        // These forget what has not been drawn for a while.
        self.geometry.update(Ticks::PERIOD.as_secs_f32());
        self.textures.update(Ticks::PERIOD.as_secs_f32());
        self.uniforms.clear();
        let viewport = Area::new(0, 0, CANVAS.x, CANVAS.y);
        self.canvas.clear(viewport, Some(BLACK), None, None);
        for batches in layers {
            let context = BundleRenderContext {
                texture_cache: &mut self.textures,
                render_pass_name: &ImmutableString::new(PASS),
                frame_buffer: &self.canvas,
                viewport,
                uniform_memory_allocator: &mut self.uniforms,
                resource_manager: resources,
                use_pom: false,
                light_position: &Vector3::zeros(),
                ambient_light: BLACK,
                scene_depth: None,
                renderer_resources: &self.fallbacks,
            };
            batches.render_to_frame_buffer(
                &*self.server,
                &mut self.geometry,
                &mut self.shaders,
                |_| true,
                |_| true,
                context,
            )?;
        }
        Ok(())
    }

    fn present(&self) -> Result<(), FrameworkError> {
        let whole = Area::new(0, 0, self.size.width as i32, self.size.height as i32);
        let (shown, screen) = (fit_canvas(self.size), self.server.back_buffer());
        if shown != whole {
            screen.clear(whole, Some(BLACK), None, None);
        }
        let (from, to) = (shown.position, shown.position + shown.size);
        self.canvas.blit_to(
            &screen, 0, 0, CANVAS.x, CANVAS.y, from.x, from.y, to.x, to.y, true, false, false,
        );
        self.window.pre_present_notify();
        self.server.swap_buffers()
    }
}
