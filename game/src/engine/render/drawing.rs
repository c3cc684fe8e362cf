//! Draws batches of triangles in the colours of their files. The window does, and so does the editor.
//!
//! A shader's `Pixel` pass is given its textures and `fyrox_instanceData`, and nothing else. The
//! engine's own way of drawing a batch would first compile all 27 shaders of its 3D pipeline.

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
        gpu_texture::GpuTexture,
        server::GraphicsServer,
        uniform::StaticUniformBuffer,
    },
    material::{
        Material, MaterialResource, shader,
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
    scene::mesh::surface::SurfaceResource,
};
use std::hash::{Hash, Hasher};

/// The pass of a shader that the game draws with.
pub const PASS: &str = "Pixel";
const PICTURE: &str = "diffuseTexture";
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

/// What the graphics card holds.
pub struct Caches<'a> {
    pub server: &'a dyn GraphicsServer,
    pub geometry: &'a mut GeometryCache,
    pub textures: &'a mut TextureCache,
    pub shaders: &'a mut ShaderCache,
    pub uniforms: &'a mut UniformMemoryAllocator,
    pub resources: &'a ResourceManager,
}

/// Some triangles in one material.
#[derive(Clone)]
pub struct DrawCall {
    pub triangles: SurfaceResource,
    pub range: ElementRange,
    pub material: MaterialResource,
    /// In place of the material's own.
    pub picture: Option<GpuTexture>,
    pub world: Matrix4<f32>,
    pub camera: Matrix4<f32>,
    /// Where the camera's view goes. Its rows count from the bottom.
    pub area: Area,
}

impl DrawCall {
    pub fn all_of(
        bundle: &RenderDataBundle,
        camera: Matrix4<f32>,
        area: Area,
    ) -> impl Iterator<Item = Self> {
        bundle.instances.iter().map(move |instance| Self {
            triangles: bundle.data.clone(),
            range: instance.element_range,
            material: bundle.material.clone(),
            picture: None,
            world: instance.world_transform,
            camera,
            area,
        })
    }
}

/// Of its shape and its place.
impl Hash for DrawCall {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.triangles.data_ref().vertex_buffer.raw_data().hash(hasher);
        self.world.iter().chain(&self.camera).for_each(|it| it.to_bits().hash(hasher));
        self.area.position.hash(hasher);
    }
}

/// Draws on a frame.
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
    /// Clears that area of the frame, and draws `layers` from the bottom up.
    pub fn draw<'a>(
        &mut self,
        caches: &mut Caches,
        (frame, area): (&GpuFrameBuffer, Area),
        layers: impl Iterator<Item = &'a RenderDataBundleStorage>,
    ) -> Result<(), FrameworkError> {
        let calls = layers.flat_map(|layer| {
            let camera = layer.observer_position.view_projection_matrix;
            layer.bundles.iter().flat_map(move |bundle| DrawCall::all_of(bundle, camera, area))
        });
        frame.clear(area, Some(BLACK), None, None);
        self.make_calls(caches, frame, &Vec::from_iter(calls))
    }

    pub(super) fn make_calls(
        &mut self,
        caches: &mut Caches,
        frame: &GpuFrameBuffer,
        calls: &[DrawCall],
    ) -> Result<(), FrameworkError> {
        let mut places = Vec::new();
        // Calls in a row that have the same matrices share them.
        for run in calls.chunk_by(|one, next| (one.world, one.camera) == (next.world, next.camera))
        {
            // After the matrices comes room for animating meshes, which sprites leave empty.
            let no_shapes = [Vector4::<f32>::zeros(); BLEND_SHAPES];
            let block = StaticUniformBuffer::<1024>::new()
                .with(&run[0].world)
                .with(&(run[0].camera * run[0].world))
                .with(&0)
                .with(&false)
                .with_slice_with_max_size(&no_shapes, BLEND_SHAPES);
            places.extend(std::iter::repeat_n(caches.uniforms.allocate(block), run.len()));
        }
        caches.uniforms.upload(caches.server)?;
        calls
            .iter()
            .zip(places)
            .try_for_each(|(call, place)| self.make_call(caches, frame, call, place))
    }

    /// Draws nothing for a material that is neither the game's nor a standard one.
    fn make_call(
        &mut self,
        caches: &mut Caches,
        frame: &GpuFrameBuffer,
        call: &DrawCall,
        place: UniformBlockLocation,
    ) -> Result<(), FrameworkError> {
        let (server, material) = (caches.server, call.material.data_ref());
        let Some(material) = material.as_loaded_ref() else { return Ok(()) };
        let shader = match Standard::of(material) {
            Some(kind) => self.stand_ins[kind as usize].get_or_insert_with(|| kind.stand_in()),
            None if has_pixel_pass(material) => material.shader(),
            None => return Ok(()),
        };
        let passes = caches.shaders.get(server, shader);
        let Some(pass) = passes.and_then(|it| it.render_passes.get(&ImmutableString::new(PASS)))
        else {
            return Ok(());
        };
        let mut bindings = Vec::new();
        for wanted in &shader.data_ref().definition.resources {
            if let ShaderResourceKind::Texture { .. } = wanted.kind {
                let texture = material.texture(wanted.name.clone()).filter(|it| it.is_ok());
                let texture = texture.as_ref().unwrap_or(&self.white);
                if let Some(loaded) = caches.textures.get(server, caches.resources, texture) {
                    let other = call.picture.as_ref().filter(|_| wanted.name.as_str() == PICTURE);
                    let (pixels, sampler) =
                        (other.unwrap_or(&loaded.gpu_texture), &loaded.gpu_sampler);
                    bindings.push(ResourceBinding::texture(pixels, sampler, wanted.binding));
                }
            } else if wanted.name.as_str() == INSTANCE_DATA {
                bindings.push(caches.uniforms.block_to_binding(place, wanted.binding));
            }
        }
        let geometry = caches.geometry.get(server, &call.triangles, Default::default())?;
        let groups = [ResourceBindGroup { bindings: &bindings }];
        let (program, params) = (&pass.program, &pass.draw_params);
        frame.draw(geometry, call.area, program, params, &groups, call.range).map(drop)
    }
}
