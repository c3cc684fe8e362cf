//! Draws batches of triangles in the colours of their files. The window does, and so does the editor.
//!
//! A shader's `Pixel` pass is given its textures and `fyrox_instanceData`, and nothing else. The
//! engine's own way of drawing a batch would first compile all 27 shaders of its 3D pipeline.

use super::composer::PASS;
use crate::engine::{assets::textures::blank_texture, prelude::*};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::{Matrix4, Vector4},
        sstorage::ImmutableString,
    },
    graphics::{
        ElementRange,
        error::FrameworkError,
        framebuffer::{GpuFrameBuffer, ResourceBindGroup, ResourceBinding},
        gpu_program::ShaderResourceKind,
        server::GraphicsServer,
        uniform::StaticUniformBuffer,
    },
    material::{
        Material, shader,
        shader::{Shader, ShaderDefinition, ShaderResource},
    },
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
};

const INSTANCE_DATA: &str = "fyrox_instanceData";
const BLEND_SHAPES: usize = ShaderDefinition::MAX_BLEND_SHAPE_WEIGHT_GROUPS;

/// One of Fyrox's own materials that the game can draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standard {
    Rectangle,
    Tile,
    Sprite,
}

impl Standard {
    pub fn of(material: &Material) -> Option<Self> {
        let all = [
            (Self::Rectangle, &shader::STANDARD_2D),
            (Self::Tile, &shader::STANDARD_TILE),
            (Self::Sprite, &shader::STANDARD_SPRITE),
        ];
        all.into_iter().find(|(_, own)| own.resource == *material.shader()).map(|it| it.0)
    }

    fn stand_in(self) -> ShaderResource {
        let variant = format!("#define {}", format!("{self:?}").to_uppercase());
        let source = include_str!("standard.shader").replace("// VARIANT", &variant);
        ShaderResource::new_embedded(Shader::from_string(&source).expect("a test reads it"))
    }
}

/// Whether the shader of `material` is one of the game's.
pub fn has_pixel_pass(material: &Material) -> bool {
    let shader = material.shader().data_ref();
    shader
        .as_loaded_ref()
        .is_some_and(|it| it.definition.passes.iter().any(|pass| pass.name == PASS))
}

/// What the graphics card holds, and where to draw.
pub struct Target<'a> {
    pub server: &'a dyn GraphicsServer,
    pub geometry: &'a mut GeometryCache,
    pub textures: &'a mut TextureCache,
    pub shaders: &'a mut ShaderCache,
    pub uniforms: &'a mut UniformMemoryAllocator,
    pub resources: &'a ResourceManager,
    pub frame: &'a GpuFrameBuffer,
    pub area: Area,
}

/// One showing of a layer's batches: through this camera, in this area, whose rows count from the bottom.
pub type Showing<'a> = (Vec<&'a RenderDataBundle>, Matrix4<f32>, Area);

/// Draws on a target.
pub struct Drawing {
    /// Stands in for a texture that is not there, as in a plain fill.
    white: TextureResource,
    /// For each [`Standard`], once it is needed.
    stand_ins: [Option<ShaderResource>; 3],
}

impl Default for Drawing {
    fn default() -> Self {
        let white = blank_texture(point(1, 1), TexturePixelKind::RGBA8);
        white.data_ref().modify().data_mut().fill(u8::MAX);
        Self { white, stand_ins: Default::default() }
    }
}

impl Drawing {
    /// Clears the target, and draws `layers` from the bottom up.
    pub fn draw<'a>(
        &mut self,
        target: &mut Target,
        layers: impl Iterator<Item = &'a RenderDataBundleStorage>,
    ) -> Result<(), FrameworkError> {
        let area = target.area;
        let showing = |it: &'a RenderDataBundleStorage| {
            (it.bundles.iter().collect(), it.observer_position.view_projection_matrix, area)
        };
        self.show(target, &Vec::from_iter(layers.map(showing)))
    }

    /// The same, with a camera and an area for each.
    pub(super) fn show(
        &mut self,
        target: &mut Target,
        showings: &[Showing],
    ) -> Result<(), FrameworkError> {
        let mut places = Vec::new();
        for (bundles, camera, _) in showings {
            for instance in bundles.iter().flat_map(|bundle| &bundle.instances) {
                // After the matrices comes room for animating meshes, which sprites leave empty.
                let no_shapes = [Vector4::<f32>::zeros(); BLEND_SHAPES];
                let block = StaticUniformBuffer::<1024>::new()
                    .with(&instance.world_transform)
                    .with(&(camera * instance.world_transform))
                    .with(&0)
                    .with(&false)
                    .with_slice_with_max_size(&no_shapes, BLEND_SHAPES);
                places.push(target.uniforms.allocate(block));
            }
        }
        target.uniforms.upload(target.server)?;
        target.frame.clear(target.area, Some(BLACK), None, None);
        let mut places = places.into_iter();
        for (bundles, _, area) in showings {
            for bundle in bundles {
                for (instance, place) in bundle.instances.iter().zip(&mut places) {
                    self.draw_instance(target, bundle, (instance.element_range, place, *area))?;
                }
            }
        }
        Ok(())
    }

    /// Draws nothing for a material that is neither the game's nor a standard one.
    fn draw_instance(
        &mut self,
        target: &mut Target,
        bundle: &RenderDataBundle,
        (triangles, place, area): (ElementRange, UniformBlockLocation, Area),
    ) -> Result<(), FrameworkError> {
        let (server, material) = (target.server, bundle.material.data_ref());
        let Some(material) = material.as_loaded_ref() else { return Ok(()) };
        let shader = match Standard::of(material) {
            Some(kind) => self.stand_ins[kind as usize].get_or_insert_with(|| kind.stand_in()),
            None if has_pixel_pass(material) => material.shader(),
            None => return Ok(()),
        };
        let passes = target.shaders.get(server, shader);
        let Some(pass) = passes.and_then(|it| it.render_passes.get(&ImmutableString::new(PASS)))
        else {
            return Ok(());
        };
        let mut bindings = Vec::new();
        for wanted in &shader.data_ref().definition.resources {
            if let ShaderResourceKind::Texture { .. } = wanted.kind {
                let texture = material.texture(wanted.name.clone()).filter(|it| it.is_ok());
                let texture = texture.as_ref().unwrap_or(&self.white);
                if let Some(loaded) = target.textures.get(server, target.resources, texture) {
                    let (pixels, sampler) = (&loaded.gpu_texture, &loaded.gpu_sampler);
                    bindings.push(ResourceBinding::texture(pixels, sampler, wanted.binding));
                }
            } else if wanted.name.as_str() == INSTANCE_DATA {
                bindings.push(target.uniforms.block_to_binding(place, wanted.binding));
            }
        }
        let geometry = target.geometry.get(server, &bundle.data, bundle.time_to_live)?;
        let groups = [ResourceBindGroup { bindings: &bindings }];
        let (program, params) = (&pass.program, &pass.draw_params);
        target.frame.draw(geometry, area, program, params, &groups, triangles).map(drop)
    }
}
