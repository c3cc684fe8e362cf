//! The pixel-exact render pass: a composed picture goes to a small canvas, which is copied to the
//! window at a whole-number scale.
//!
//! It stands in for Fyrox's `Renderer`, whose 3D pipeline is slow without a GPU, always tone-maps
//! colours off the palette, and sets aside shadow maps that a 2D game never uses. The scene's own
//! nodes, materials and batching still do the drawing.
//!
//! A shader's `Pixel` pass is given its textures and `fyrox_instanceData`, and nothing else. The
//! engine's own way of drawing a batch would first compile all 27 shaders of its 3D pipeline.

use super::composer::PASS;
use crate::engine::{assets::textures::blank_texture, geometry::fit_canvas, prelude::*};
use fyrox::{
    asset::manager::ResourceManager,
    core::{ImmutableString, algebra::Vector4},
    dpi::PhysicalSize,
    event_loop::ActiveEventLoop,
    graphics::{
        ElementRange,
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer, ResourceBindGroup, ResourceBinding},
        gpu_program::ShaderResourceKind,
        gpu_texture::PixelKind,
        server::SharedGraphicsServer,
        uniform::StaticUniformBuffer,
    },
    graphics_gl::server::GlGraphicsServer,
    material::shader::ShaderDefinition,
    renderer::{
        bundle::{RenderDataBundle, RenderDataBundleStorage},
        cache::{
            geometry::GeometryCache,
            shader::ShaderCache,
            texture::TextureCache,
            uniform::{UniformBlockLocation, UniformMemoryAllocator},
        },
    },
    resource::texture::{TexturePixelKind, TextureResource},
    window::{Window, WindowAttributes},
};

const INSTANCE_DATA: &str = "fyrox_instanceData";
const BLEND_SHAPES: usize = ShaderDefinition::MAX_BLEND_SHAPE_WEIGHT_GROUPS;

// Fields are dropped in order, and the others need the server, which needs the window.
pub struct PixelPass {
    canvas: GpuFrameBuffer,
    area: Area,
    geometry: GeometryCache,
    textures: TextureCache,
    shaders: ShaderCache,
    uniforms: UniformMemoryAllocator,
    /// Stands in for a texture that is not there, as in a plain fill.
    white: TextureResource,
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
        size: Point,
        vsync: bool,
    ) -> Result<Self, FrameworkError> {
        let (window, server) = GlGraphicsServer::new(vsync, None, event_loop, attributes, false)?;
        let (width, height) = (size.x as usize, size.y as usize);
        let target = server.create_2d_render_target("Canvas", PixelKind::RGBA8, width, height)?;
        let white = blank_texture(point(1, 1), TexturePixelKind::RGBA8);
        white.data_ref().modify().data_mut().fill(u8::MAX);
        let limits = server.capabilities();
        Ok(Self {
            canvas: server.create_frame_buffer(None, vec![Attachment::color(target)])?,
            area: Area { position: point(0, 0), size },
            geometry: GeometryCache::default(),
            textures: TextureCache::default(),
            shaders: ShaderCache::default(),
            uniforms: UniformMemoryAllocator::new(
                limits.max_uniform_block_size.min(1 << 20),
                limits.uniform_buffer_offset_alignment,
            ),
            white,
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

    pub fn draw(
        &mut self,
        layers: &[RenderDataBundleStorage],
        resources: &ResourceManager,
    ) -> Result<(), FrameworkError> {
        self.server.invalidate_resource_bindings_cache();
        // These forget what has not been drawn for a while.
        let period = Ticks::PERIOD.as_secs_f32();
        self.geometry.update(period);
        self.textures.update(period);
        self.shaders.update(period);
        let mut places = self.upload_places(layers)?.into_iter();
        self.canvas.clear(self.area, Some(BLACK), None, None);
        for bundle in layers.iter().flat_map(|layer| &layer.bundles) {
            for (instance, place) in bundle.instances.iter().zip(&mut places) {
                self.draw_instance(bundle, (instance.element_range, place), resources)?;
            }
        }
        self.present()
    }

    /// The matrices of every instance, in the order of drawing.
    fn upload_places(
        &mut self,
        layers: &[RenderDataBundleStorage],
    ) -> Result<Vec<UniformBlockLocation>, FrameworkError> {
        self.uniforms.clear();
        let mut places = Vec::new();
        for layer in layers {
            let camera = layer.observer_position.view_projection_matrix;
            for instance in layer.bundles.iter().flat_map(|bundle| &bundle.instances) {
                // After the matrices comes room for animating meshes, which sprites leave empty.
                let no_shapes = [Vector4::<f32>::zeros(); BLEND_SHAPES];
                let block = StaticUniformBuffer::<1024>::new()
                    .with(&instance.world_transform)
                    .with(&(camera * instance.world_transform))
                    .with(&0)
                    .with(&false)
                    .with_slice_with_max_size(&no_shapes, BLEND_SHAPES);
                places.push(self.uniforms.allocate(block));
            }
        }
        self.uniforms.upload(&*self.server)?;
        Ok(places)
    }

    /// Draws nothing for a material whose shader lacks the pass.
    fn draw_instance(
        &mut self,
        bundle: &RenderDataBundle,
        (triangles, place): (ElementRange, UniformBlockLocation),
        resources: &ResourceManager,
    ) -> Result<(), FrameworkError> {
        let (server, material) = (&*self.server, bundle.material.data_ref());
        let Some(material) = material.as_loaded_ref() else { return Ok(()) };
        let passes = self.shaders.get(server, material.shader());
        let Some(pass) = passes.and_then(|it| it.render_passes.get(&ImmutableString::new(PASS)))
        else {
            return Ok(());
        };
        let mut bindings = Vec::new();
        for wanted in &material.shader().data_ref().definition.resources {
            if let ShaderResourceKind::Texture { .. } = wanted.kind {
                let texture = material.texture(wanted.name.clone()).filter(|it| it.is_ok());
                let texture = texture.as_ref().unwrap_or(&self.white);
                if let Some(loaded) = self.textures.get(server, resources, texture) {
                    let (pixels, sampler) = (&loaded.gpu_texture, &loaded.gpu_sampler);
                    bindings.push(ResourceBinding::texture(pixels, sampler, wanted.binding));
                }
            } else if wanted.name.as_str() == INSTANCE_DATA {
                bindings.push(self.uniforms.block_to_binding(place, wanted.binding));
            }
        }
        let geometry = self.geometry.get(server, &bundle.data, bundle.time_to_live)?;
        let groups = [ResourceBindGroup { bindings: &bindings }];
        let (program, params) = (&pass.program, &pass.draw_params);
        self.canvas.draw(geometry, self.area, program, params, &groups, triangles).map(drop)
    }

    fn present(&self) -> Result<(), FrameworkError> {
        let whole = Area::new(0, 0, self.window_size.width as i32, self.window_size.height as i32);
        let canvas = self.area.size;
        let (shown, screen) = (fit_canvas(canvas, self.window_size), self.server.back_buffer());
        if shown != whole {
            screen.clear(whole, Some(BLACK), None, None);
        }
        // OpenGL counts rows from the bottom.
        let from = point(shown.x(), whole.h() - shown.y() - shown.h());
        let to = from + shown.size;
        self.canvas.blit_to(
            &screen, 0, 0, canvas.x, canvas.y, from.x, from.y, to.x, to.y, true, false, false,
        );
        self.window.pre_present_notify();
        self.server.swap_buffers()
    }
}
