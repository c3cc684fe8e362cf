//! Turns a [`Picture`] into layers of batches, and tells whether they have changed. It needs no
//! window.

use super::{
    batches,
    changes::SQUARE,
    layer::{Batch, Layer},
    patch::Patch,
    picture::{Picture, Quad, ShadedGround},
    placing::{Edges, place},
    scene_batches::batches_of,
    tiles::tiles_under,
};
use crate::engine::prelude::*;
use fyrox::{
    asset::state::ResourceState,
    core::algebra::Matrix2,
    material::{Material, MaterialResource, shader::ShaderResource},
    renderer::cache::DynamicSurfaceCache,
    resource::texture::Texture,
};
use std::{collections::HashMap, mem};

const SHADER: &str = "data/shaders/pixel.shader";

pub struct Composer {
    /// The last picture.
    pub canvas: Layer,
    /// Its tile maps in pixels of the world, if they are shaded.
    pub ground: Option<Layer>,
    /// False while one of its textures is loading.
    pub is_ready: bool,
    pub scene: Option<Handle<Scene>>,
    /// What the scene's batches were made from, and how many they are.
    scene_part: (Option<(SceneView, Point, u64)>, usize),
    shader: ShaderResource,
    materials: HashMap<Option<Sheet>, MaterialResource>,
    surfaces: DynamicSurfaceCache,
}

impl Composer {
    pub async fn load(assets: &Assets) -> Result<Self> {
        Ok(Self {
            canvas: Layer::default(),
            ground: None,
            is_ready: false,
            scene: None,
            scene_part: (None, 0),
            shader: assets.load(SHADER).await?,
            materials: HashMap::new(),
            surfaces: DynamicSurfaceCache::new(),
        })
    }

    /// Says whether `picture` is ready, and looks different from the one before.
    pub fn compose(&mut self, runtime: &Runtime, picture: &Picture) -> Result<bool> {
        let scene = picture.scene.map(|view| view.scene);
        if mem::replace(&mut self.scene, scene) != scene {
            // Or these would keep something of every material and sheet that they have ever met.
            (self.surfaces, self.materials) = Default::default();
        }
        let source = picture.scene.map(|view| (view, runtime.canvas, runtime.revision()));
        if source != self.scene_part.0 {
            (self.canvas.batches, self.ground) = (Vec::new(), None);
            self.add_quads(&runtime.assets, picture.underlay.as_slice());
            picture.scene.into_iter().for_each(|view| self.add_scene(runtime, view, picture));
            self.scene_part = (source, self.canvas.batches.len());
        }
        self.canvas.batches.truncate(self.scene_part.1);
        for (sheet, texture) in &picture.made {
            let plain = || plain_material(&self.shader);
            let material = self.materials.entry(Some(*sheet)).or_insert_with(plain);
            material.data_ref().bind("diffuseTexture", texture.clone());
        }
        self.add_quads(&runtime.assets, &picture.overlay);

        let was_ready = mem::replace(&mut self.is_ready, true);
        let batches = self.ground.iter().chain([&self.canvas]).flat_map(|layer| &layer.batches);
        for texture in batches.flat_map(Batch::textures) {
            self.is_ready &= !texture.is_loading();
            if let ResourceState::LoadError { path, error } = &texture.header().state {
                return Err(Error::file(runtime.assets.data.resolve(path), error));
            }
        }
        let is_new =
            self.canvas.rehash(Area::default().with_size(runtime.canvas), self.ground.as_ref());
        Ok(self.is_ready && (is_new || !was_ready))
    }

    fn add_scene(&mut self, runtime: &Runtime, view: SceneView, picture: &Picture) {
        let (canvas, graph) = (runtime.canvas, &runtime.engine.scenes[view.scene].graph);
        let center = view.center.map(|units| (-units * PIXELS_PER_UNIT as f32).round() as i32);
        let corner = center - canvas / 2;
        let window = match picture.mirrored_without {
            Some(_) => Area::default().with_size(BASE_CANVAS),
            None => Area { position: corner, size: canvas },
        };
        let shading = picture.ground.as_ref().map(|it| it.shading.data_ref().shader().clone());
        let shaders = Vec::from_iter(shading.into_iter().chain([self.shader.clone()]));
        let scene = (graph, runtime.engine.elapsed_time());
        picture.ground.iter().for_each(|ground| self.add_ground(scene, ground, window));
        let shown = Area { position: corner, size: canvas };
        for (node, batch) in batches_of(scene, window, &shaders, &mut self.surfaces) {
            let edges = match &picture.mirrored_without {
                Some(nodes) if nodes.contains(&node) => Edges::Cut,
                Some(_) => Edges::Mirrored,
                None => Edges::Open,
            };
            place(batch, (window, edges), shown, &mut self.canvas.batches);
        }
    }

    /// The ground's picture moves by whole squares, so what it has drawn stays good as it scrolls.
    fn add_ground(&mut self, scene: (&Graph, f32), ground: &ShadedGround, window: Area) {
        let area = Area {
            position: window.position.map(|it| it - it.rem_euclid(SQUARE)),
            size: window.size.map(|it| (it + 2 * SQUARE - 2) / SQUARE * SQUARE),
        };
        let inset = window.position - area.position;
        // The rows of a picture that OpenGL has drawn count from the bottom.
        let patch = Patch {
            area: Area::default().with_size(window.size),
            source: point(inset.x, area.h() - inset.y).cast(),
            slopes: Matrix2::new(1.0, 0.0, 0.0, -1.0),
            color: UNTINTED,
        };
        self.canvas.batches.push(Batch::Ground(
            ground.shading.clone(),
            patch,
            ground.shaded.clone(),
        ));
        let tiles = tiles_under(scene, ground.node, area);
        self.ground.insert(Layer { batches: tiles, ..Layer::default() }).rehash(area, None);
    }

    fn add_quads(&mut self, assets: &Assets, quads: &[Quad]) {
        for batch in batches::batches(quads) {
            let material = self.material_of(batch.sheet, assets);
            self.canvas
                .batches
                .push(Batch::Patches(material, batch.quads().map(Patch::of_quad).collect()));
        }
    }

    fn material_of(&mut self, sheet: Option<Sheet>, assets: &Assets) -> MaterialResource {
        let from_its_file = || {
            let (material, file) = (plain_material(&self.shader), sheet.map(|it| it.path));
            let texture = file.map(|path| assets.resources.request::<Texture>(path));
            material.data_ref().bind("diffuseTexture", texture);
            material
        };
        self.materials.entry(sheet).or_insert_with(from_its_file).clone()
    }

    /// Fills a patch with its colour.
    pub fn eraser(&self) -> MaterialResource {
        plain_material(&self.shader)
    }
}

fn plain_material(shader: &ShaderResource) -> MaterialResource {
    MaterialResource::new_embedded(Material::from_shader(shader.clone()))
}
