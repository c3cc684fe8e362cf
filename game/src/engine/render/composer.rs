//! Turns a [`Picture`] into the engine's batches of triangles, and tells whether they have changed.
//! It needs no window.

use super::{
    batches,
    drawing::Showing,
    picture::{CAMERA_DISTANCE, Picture, Quad, to_world},
};
use crate::engine::prelude::*;
use fyrox::{
    asset::state::ResourceState,
    core::{
        ImmutableString,
        algebra::{Matrix4, Point3, Vector3},
        math::TriangleDefinition,
    },
    fxhash::FxHasher,
    material::{Material, MaterialResource, MaterialResourceBinding, shader::ShaderResource},
    renderer::{
        bundle::{RenderDataBundle, RenderDataBundleStorage, RenderDataBundleStorageTrait},
        cache::DynamicSurfaceCache,
        observer::ObserverPosition,
    },
    resource::texture::{Texture, TextureResource},
    scene::{
        collider::BitMask,
        dim2::rectangle::RectangleVertex,
        mesh::{RenderPath, buffer::VertexTrait},
    },
};
use std::{
    collections::HashMap,
    hash::{Hash, Hasher},
    mem,
};

const SHADER: &str = "data/shaders/pixel.shader";
/// The pass of a shader that the game draws with.
pub const PASS: &str = "Pixel";

pub struct Composer {
    /// The last picture, from bottom to top.
    pub layers: Vec<RenderDataBundleStorage>,
    /// Its size.
    pub canvas: Point,
    /// Where its scene lies, if that is mirrored.
    mirrored: Option<Area>,
    unmirrored: Vec<Handle<Node>>,
    fingerprint: u64,
    pub is_ready: bool,
    pub scene: Option<Handle<Scene>>,
    shader: ShaderResource,
    materials: HashMap<Option<Sheet>, MaterialResource>,
    surfaces: DynamicSurfaceCache,
}

impl Composer {
    pub async fn load(assets: &Assets) -> Result<Self> {
        Ok(Self {
            layers: Vec::new(),
            canvas: BASE_CANVAS,
            mirrored: None,
            unmirrored: Vec::new(),
            fingerprint: 0,
            is_ready: false,
            scene: None,
            shader: assets.load(SHADER).await?,
            materials: HashMap::new(),
            surfaces: DynamicSurfaceCache::new(),
        })
    }

    /// Says whether `picture` looks different from the one before. While one of its textures is
    /// loading, it is not [`ready`](Self::is_ready) to be drawn.
    pub fn compose(&mut self, runtime: &Runtime, picture: &Picture) -> Result<bool> {
        let scene = picture.scene.map(|view| view.scene);
        if mem::replace(&mut self.scene, scene) == scene {
            self.surfaces.clear();
        } else {
            // Or these would keep something of every material and sheet that they have ever met.
            (self.surfaces, self.materials) = Default::default();
        }
        self.prepare_materials(&runtime.assets, picture);
        self.canvas = runtime.canvas;
        self.unmirrored = picture.mirrored_without.clone().unwrap_or_default();
        // A shake moves all of it, or the gap at its edge would be mirrored too.
        self.mirrored = picture.scene.filter(|_| picture.mirrored_without.is_some()).map(|view| {
            let center = view.center.map(|units| (-units * PIXELS_PER_UNIT as f32).round() as i32);
            Area { position: self.canvas / 2 - center, size: BASE_CANVAS }
        });
        let world = picture.scene.map(|view| match self.mirrored {
            Some(_) => self.batch_scene(
                runtime,
                SceneView { center: to_world(BASE_CANVAS / 2), ..view },
                BASE_CANVAS,
            ),
            None => self.batch_scene(runtime, view, runtime.canvas),
        });
        let overlay = self.batch_overlay(&picture.overlay, runtime.canvas);
        self.layers = world.into_iter().chain([overlay]).collect();
        let fingerprint = fingerprint(&self.layers, self.mirrored);
        self.is_ready = true;
        for texture in self.layers.iter().flat_map(|layer| &layer.bundles).flat_map(textures_of) {
            self.is_ready &= !texture.is_loading();
            if let ResourceState::LoadError { path, error } = &texture.header().state {
                return Err(Error::file(runtime.assets.data.resolve(path), error));
            }
        }
        Ok(self.is_ready && mem::replace(&mut self.fingerprint, fingerprint) != fingerprint)
    }

    /// Of the last picture, from bottom to top.
    pub fn showings(&self) -> Vec<Showing<'_>> {
        let mut showings = Vec::new();
        for (index, layer) in self.layers.iter().enumerate() {
            let camera = layer.observer_position.view_projection_matrix;
            let whole = Area::default().with_size(self.canvas);
            let Some(middle) = self.mirrored.filter(|_| index == 0) else {
                showings.push((layer.bundles.iter().collect(), camera, whole));
                continue;
            };
            for copy in (0..9).map(|index| point(index % 3 - 1, index / 3 - 1)) {
                let Area { position, size } = middle.translate(copy.component_mul(&middle.size));
                if (position + size).min() > 0 && (self.canvas - position).min() > 0 {
                    let flip = copy.map(|side| if side == 0 { 1.0 } else { -1.0 }).push(1.0);
                    let position = point(position.x, self.canvas.y - position.y - size.y);
                    let is_shown = |bundle: &&RenderDataBundle| {
                        copy == Point::zeros()
                            || !bundle
                                .instances
                                .iter()
                                .any(|it| self.unmirrored.contains(&it.node_handle))
                    };
                    showings.push((
                        layer.bundles.iter().filter(is_shown).collect(),
                        Matrix4::new_nonuniform_scaling(&flip) * camera,
                        Area { position, size },
                    ));
                }
            }
        }
        showings
    }

    fn prepare_materials(&mut self, assets: &Assets, picture: &Picture) {
        let plain = || MaterialResource::new_embedded(Material::from_shader(self.shader.clone()));
        for (sheet, texture) in &picture.made {
            let material = self.materials.entry(Some(*sheet)).or_insert_with(plain);
            material.data_ref().bind("diffuseTexture", texture.clone());
        }
        for run in picture.overlay.chunk_by(|one, next| one.sheet() == next.sheet()) {
            self.materials.entry(run[0].sheet()).or_insert_with_key(|sheet| {
                let material = plain();
                if let Some(sheet) = sheet {
                    let texture = assets.resources.request::<Texture>(sheet.path);
                    material.data_ref().bind("diffuseTexture", texture);
                }
                material
            });
        }
    }

    fn batch_scene(
        &mut self,
        runtime: &Runtime,
        view: SceneView,
        size: Point,
    ) -> RenderDataBundleStorage {
        RenderDataBundleStorage::from_graph(
            &runtime.engine.scenes[view.scene].graph,
            BitMask::all(),
            runtime.engine.elapsed_time(),
            &observer_of_world(view.center, size),
            ImmutableString::new(PASS),
            Default::default(),
            &mut self.surfaces,
        )
    }

    fn batch_overlay(&mut self, quads: &[Quad], canvas: Point) -> RenderDataBundleStorage {
        let (width, height) = (canvas.x as f32, canvas.y as f32);
        let projection = Matrix4::new_orthographic(0.0, width, height, 0.0, -1.0, 1.0);
        let mut batches =
            RenderDataBundleStorage::new_empty(observer(Matrix4::identity(), projection));
        // The engine keeps a surface of 150 KB for each pair of material and index that it has met.
        // These batches are never sorted, so the index need only tell those of one sheet apart.
        let mut counts = HashMap::new();
        for batch in batches::batches(quads) {
            let index = *counts.entry(batch.sheet).and_modify(|count| *count += 1).or_insert(0);
            batches.push_triangles(
                &mut self.surfaces,
                RectangleVertex::layout(),
                &self.materials[&batch.sheet],
                RenderPath::Forward,
                index,
                Handle::NONE,
                &mut |mut vertices, mut triangles| {
                    for quad in batch.quads() {
                        let halves = [[0, 1, 2], [0, 2, 3]].map(TriangleDefinition).into_iter();
                        triangles.push_triangles_iter_with_offset(vertices.vertex_count(), halves);
                        let pushed = vertices.push_vertices(&corners(quad));
                        pushed.expect("the layout is this vertex's own");
                    }
                },
            );
        }
        batches
    }
}

fn fingerprint(layers: &[RenderDataBundleStorage], mirrored: Option<Area>) -> u64 {
    let hasher = &mut FxHasher::default();
    mirrored.map(|area| area.position).hash(hasher);
    for layer in layers {
        hash_matrix(&layer.observer_position.view_projection_matrix, hasher);
        for bundle in &layer.bundles {
            bundle.data.data_ref().vertex_buffer.raw_data().hash(hasher);
            bundle.instances.iter().for_each(|it| hash_matrix(&it.world_transform, hasher));
            bundle.material.key().hash(hasher);
            for texture in textures_of(bundle) {
                texture.key().hash(hasher);
                texture.data_ref().as_loaded_ref().map(Texture::modifications_count).hash(hasher);
            }
        }
    }
    hasher.finish()
}

fn hash_matrix(matrix: &Matrix4<f32>, hasher: &mut FxHasher) {
    matrix.iter().for_each(|number| number.to_bits().hash(hasher));
}

fn textures_of(bundle: &RenderDataBundle) -> Vec<TextureResource> {
    let material = bundle.material.data_ref();
    let bindings = material.as_loaded_ref().into_iter().flat_map(|it| it.bindings().values());
    let texture = |binding: &MaterialResourceBinding| match binding {
        MaterialResourceBinding::Texture(binding) => binding.value.clone(),
        MaterialResourceBinding::PropertyGroup(_) => None,
    };
    bindings.filter_map(texture).collect()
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
pub fn observer_of_world(center: Vector2<f32>, canvas: Point) -> ObserverPosition {
    let eye = Point3::from(center.push(-CAMERA_DISTANCE));
    let view = Matrix4::look_at_rh(&eye, &(eye + Vector3::z()), &Vector3::y());
    let half = canvas.cast::<f32>() / (2 * PIXELS_PER_UNIT) as f32;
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
