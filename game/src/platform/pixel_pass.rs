//! The pixel-exact render pass: scene and overlay go to a 640x360 canvas, which is copied to the
//! window at a whole-number scale.
//!
//! It stands in for `Engine::render`, whose 3D pipeline is slow without a GPU and always tone-maps
//! colours off the palette. The scene's own nodes, materials and batching still do the drawing.

use super::{
    Error, Result, Ticks, batches,
    display::fit_canvas,
    host::Host,
    input::Spot,
    painter::{Area, CANVAS, Point, Quad},
    palette::BLACK,
    programs::Programs,
    sheet::Sheet,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        ImmutableString,
        algebra::{Matrix4, Point3, Vector2, Vector3},
        math::TriangleDefinition,
        pool::Handle,
    },
    engine::Engine,
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::PixelKind,
    },
    material::{Material, MaterialResource, shader::ShaderResource},
    renderer::{
        Renderer,
        bundle::{BundleRenderContext, RenderDataBundleStorage, RenderDataBundleStorageTrait},
        cache::{geometry::GeometryCache, uniform::UniformMemoryAllocator},
        observer::ObserverPosition,
    },
    resource::texture::{
        Texture, TextureImportOptions, TextureKind, TextureMagnificationFilter,
        TextureMinificationFilter, TexturePixelKind, TextureResource, loader::TextureLoader,
    },
    scene::{
        Scene,
        collider::BitMask,
        dim2::rectangle::RectangleVertex,
        mesh::{RenderPath, buffer::VertexTrait},
    },
};
use std::collections::HashMap;

/// One cell of a tile map is one unit of the world.
pub const PIXELS_PER_UNIT: i32 = 32;
/// The camera stands this far before the plane z = 0, and sees as far behind it.
pub const CAMERA_DISTANCE: f32 = 100.0;
const SHADER: &str = "data/shaders/pixel.shader";
const PASS: &str = "Pixel";

/// What one frame shows.
pub struct Picture {
    pub scene: Option<SceneView>,
    pub overlay: Vec<Quad>,
    /// The pictures of those sheets that code makes, and no file holds.
    pub made: Vec<(Sheet, TextureResource)>,
    /// Where the mouse can act.
    pub spots: Vec<Spot>,
}

#[derive(Clone, Copy)]
pub struct SceneView {
    pub scene: Handle<Scene>,
    /// The point of the world in the middle of the canvas.
    pub center: Vector2<f32>,
}

/// Makes sharp pixels the default, so that a new PNG needs no import settings.
pub fn import_textures_as_pixel_art(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    if let Some(loader) = loaders.lock().find_mut::<TextureLoader>() {
        loader.default_import_options = TextureImportOptions::default()
            .with_minification_filter(TextureMinificationFilter::Nearest)
            .with_magnification_filter(TextureMagnificationFilter::Nearest)
            .with_anisotropy(1.0);
    }
}

/// A clear texture for code to paint.
pub fn blank_texture(size: Point, pixels: TexturePixelKind) -> TextureResource {
    let kind = TextureKind::Rectangle { width: size.x as u32, height: size.y as u32 };
    let bytes = vec![0; size.product() as usize * pixels.size_in_bytes().unwrap_or(1)];
    let mut texture = Texture::from_bytes(kind, pixels, bytes).expect("the bytes fit the size");
    texture.set_minification_filter(TextureMinificationFilter::Nearest);
    texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
    texture.set_anisotropy_level(1.0);
    TextureResource::new_embedded(texture)
}

/// For scenes whose origin is pixel (0,0). The world's axes point left and up.
pub fn to_world(pixel: Point) -> Vector2<f32> {
    -pixel.cast() / PIXELS_PER_UNIT as f32
}

pub struct PixelPass {
    canvas: GpuFrameBuffer,
    shader: ShaderResource,
    materials: HashMap<Option<Sheet>, MaterialResource>,
    geometry: GeometryCache,
    programs: Programs,
    uniforms: UniformMemoryAllocator,
}

pub fn drawing_failed(error: FrameworkError) -> Error {
    Error::Machine(format!("the graphics driver refused to draw: {error}"))
}

impl PixelPass {
    /// For a host that has its window.
    pub fn new(host: &Host) -> Result<Self> {
        let server = &host.engine.graphics_context.as_initialized_ref().renderer.server;
        let (width, height) = (CANVAS.x as usize, CANVAS.y as usize);
        let canvas = server
            .create_2d_render_target("Canvas", PixelKind::RGBA8, width, height)
            .and_then(|pixels| server.create_frame_buffer(None, vec![Attachment::color(pixels)]))
            .map_err(drawing_failed)?;
        let limits = server.capabilities();
        Ok(Self {
            canvas,
            shader: host.load(SHADER)?,
            materials: HashMap::new(),
            geometry: GeometryCache::default(),
            programs: Programs::default(),
            uniforms: UniformMemoryAllocator::new(
                limits.max_uniform_block_size.min(1 << 20),
                limits.uniform_buffer_offset_alignment,
            ),
        })
    }

    pub fn draw(&mut self, host: &mut Host, picture: &Picture) -> Result<()> {
        for (sheet, texture) in &picture.made {
            let plain =
                || MaterialResource::new_embedded(Material::from_shader(self.shader.clone()));
            let material = self.materials.entry(Some(*sheet)).or_insert_with(plain);
            material.data_ref().bind("diffuseTexture", texture.clone());
        }
        for quad in &picture.overlay {
            self.prepare_material(host, quad.frame.map(|frame| frame.sheet))?;
        }
        self.draw_canvas(&mut host.engine, picture)
            .and_then(|()| self.present(&host.engine))
            .map_err(drawing_failed)
    }

    fn prepare_material(&mut self, host: &Host, sheet: Option<Sheet>) -> Result<()> {
        if !self.materials.contains_key(&sheet) {
            let mut material = Material::from_shader(self.shader.clone());
            if let Some(sheet) = sheet {
                material.bind("diffuseTexture", host.load::<Texture>(sheet.path)?);
            }
            self.materials.insert(sheet, MaterialResource::new_embedded(material));
        }
        Ok(())
    }

    fn draw_canvas(
        &mut self,
        engine: &mut Engine,
        picture: &Picture,
    ) -> Result<(), FrameworkError> {
        let time = engine.elapsed_time();
        let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
        renderer.server.invalidate_resource_bindings_cache();
        renderer.dynamic_surface_cache.clear();
        self.geometry.update(Ticks::PERIOD.as_secs_f32());
        self.uniforms.clear();
        let viewport = Area::new(0, 0, CANVAS.x, CANVAS.y);
        self.canvas.clear(viewport, Some(BLACK), None, None);

        let scene = picture.scene.map(|view| {
            RenderDataBundleStorage::from_graph(
                &engine.scenes[view.scene].graph,
                BitMask::all(),
                time,
                &observer_of_world(view.center),
                ImmutableString::new(PASS),
                Default::default(),
                &mut renderer.dynamic_surface_cache,
            )
        });
        let overlay = self.batch(&picture.overlay, renderer);
        for batches in scene.iter().chain([&overlay]) {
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

    fn batch(&self, quads: &[Quad], renderer: &mut Renderer) -> RenderDataBundleStorage {
        let (width, height) = (CANVAS.x as f32, CANVAS.y as f32);
        let projection = Matrix4::new_orthographic(0.0, width, height, 0.0, -1.0, 1.0);
        let mut batches =
            RenderDataBundleStorage::new_empty(observer(Matrix4::identity(), projection));
        for (order, batch) in (0..).zip(batches::batches(quads)) {
            batches.push_triangles(
                &mut renderer.dynamic_surface_cache,
                RectangleVertex::layout(),
                &self.materials[&batch.sheet],
                RenderPath::Forward,
                order,
                Handle::NONE,
                &mut |mut vertices, mut triangles| {
                    for quad in batch.quads() {
                        let halves = [[0, 1, 2], [0, 2, 3]].map(TriangleDefinition);
                        triangles.push_triangles_iter_with_offset(
                            vertices.vertex_count(),
                            halves.into_iter(),
                        );
                        vertices
                            .push_vertices(&corners(quad))
                            .expect("the layout is this vertex's own");
                    }
                },
            );
        }
        batches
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

fn corners(quad: &Quad) -> [RectangleVertex; 4] {
    let source = quad.frame.map(|frame| frame.area).unwrap_or_default();
    [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| {
        let corner =
            |area: Area| (area.position + area.size.component_mul(&Point::new(x, y))).cast();
        RectangleVertex {
            position: corner(quad.area).push(0.0),
            tex_coord: corner(source),
            color: quad.color,
        }
    })
}

/// Looks along +Z as Fyrox's 2D cameras do, which puts the world's +X to the left.
fn observer_of_world(center: Vector2<f32>) -> ObserverPosition {
    let eye = Point3::from(center.push(-CAMERA_DISTANCE));
    let view = Matrix4::look_at_rh(&eye, &(eye + Vector3::z()), &Vector3::y());
    let half = CANVAS.cast::<f32>() / (2 * PIXELS_PER_UNIT) as f32;
    let projection =
        Matrix4::new_orthographic(-half.x, half.x, -half.y, half.y, 0.0, 2.0 * CAMERA_DISTANCE);
    ObserverPosition { translation: eye.coords, ..observer(view, projection) }
}

fn observer(view_matrix: Matrix4<f32>, projection_matrix: Matrix4<f32>) -> ObserverPosition {
    ObserverPosition {
        translation: Vector3::zeros(),
        z_near: 0.0,
        z_far: 2.0 * CAMERA_DISTANCE,
        view_matrix,
        projection_matrix,
        view_projection_matrix: projection_matrix * view_matrix,
    }
}
