//! The pixel-exact render pass: a composed picture goes to a 640x360 canvas, which is copied to the
//! window at a whole-number scale.
//!
//! It stands in for `Engine::render`, whose 3D pipeline is slow without a GPU and always tone-maps
//! colours off the palette. The scene's own nodes, materials and batching still do the drawing.

use super::{
    Error, Result, Ticks,
    composer::PASS,
    display::fit_canvas,
    painter::{Area, CANVAS},
    palette::BLACK,
    programs::Programs,
};
use fyrox::{
    core::{ImmutableString, algebra::Vector3},
    engine::Engine,
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::PixelKind,
    },
    renderer::{
        bundle::{BundleRenderContext, RenderDataBundleStorage},
        cache::{geometry::GeometryCache, uniform::UniformMemoryAllocator},
    },
};

pub struct PixelPass {
    canvas: GpuFrameBuffer,
    geometry: GeometryCache,
    programs: Programs,
    uniforms: UniformMemoryAllocator,
}

pub fn drawing_failed(error: FrameworkError) -> Error {
    Error::Machine(format!("the graphics driver refused to draw: {error}"))
}

impl PixelPass {
    /// For an engine that has its window.
    pub fn new(engine: &Engine) -> Result<Self> {
        let server = &engine.graphics_context.as_initialized_ref().renderer.server;
        let (width, height) = (CANVAS.x as usize, CANVAS.y as usize);
        let canvas = server
            .create_2d_render_target("Canvas", PixelKind::RGBA8, width, height)
            .and_then(|pixels| server.create_frame_buffer(None, vec![Attachment::color(pixels)]))
            .map_err(drawing_failed)?;
        let limits = server.capabilities();
        Ok(Self {
            canvas,
            geometry: GeometryCache::default(),
            programs: Programs::default(),
            uniforms: UniformMemoryAllocator::new(
                limits.max_uniform_block_size.min(1 << 20),
                limits.uniform_buffer_offset_alignment,
            ),
        })
    }

    pub fn draw(&mut self, engine: &mut Engine, layers: &[RenderDataBundleStorage]) -> Result<()> {
        self.draw_canvas(engine, layers).and_then(|()| self.present(engine)).map_err(drawing_failed)
    }

    fn draw_canvas(
        &mut self,
        engine: &mut Engine,
        layers: &[RenderDataBundleStorage],
    ) -> Result<(), FrameworkError> {
        let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
        renderer.server.invalidate_resource_bindings_cache();
        self.geometry.update(Ticks::PERIOD.as_secs_f32());
        self.uniforms.clear();
        let viewport = Area::new(0, 0, CANVAS.x, CANVAS.y);
        self.canvas.clear(viewport, Some(BLACK), None, None);
        for batches in layers {
            let context = BundleRenderContext {
                texture_cache: &mut renderer.texture_cache,
                render_pass_name: &ImmutableString::new(PASS),
                frame_buffer: &self.canvas,
                viewport,
                uniform_memory_allocator: &mut self.uniforms,
                resource_manager: &engine.resource_manager,
                use_pom: false,
                light_position: &Vector3::zeros(),
                ambient_light: BLACK,
                scene_depth: None,
                renderer_resources: &renderer.renderer_resources,
            };
            let shaders = self.programs.ready_for(batches, &*renderer.server);
            batches.render_to_frame_buffer(
                &*renderer.server,
                &mut self.geometry,
                shaders,
                |_| true,
                |_| true,
                context,
            )?;
        }
        Ok(())
    }

    fn present(&self, engine: &Engine) -> Result<(), FrameworkError> {
        let graphics = engine.graphics_context.as_initialized_ref();
        let (width, height) = graphics.renderer.get_frame_size();
        let window = Area::new(0, 0, width as i32, height as i32);
        let shown = fit_canvas((width, height).into());
        let screen = graphics.renderer.server.back_buffer();
        if shown != window {
            screen.clear(window, Some(BLACK), None, None);
        }
        let (from, to) = (shown.position, shown.position + shown.size);
        self.canvas.blit_to(
            &screen, 0, 0, CANVAS.x, CANVAS.y, from.x, from.y, to.x, to.y, true, false, false,
        );
        graphics.window.pre_present_notify();
        graphics.renderer.server.swap_buffers()
    }
}
