//! Turns a [`Picture`] into layers of batches, and tells whether they have changed. It needs no
//! window.

use super::{
    batches,
    changes::SQUARE,
    drawing::DrawCall,
    layer::{Batch, Layer},
    patch::Patch,
    picture::{Picture, Quad},
    scene_batches::batches_of,
};
use crate::engine::prelude::*;
use fyrox::{
    asset::state::ResourceState,
    core::algebra::{Matrix2, Matrix4},
    material::{Material, MaterialResource, shader::ShaderResource},
    renderer::cache::DynamicSurfaceCache,
    resource::texture::Texture,
    scene::tilemap::TileMap,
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
            self.material_of(Some(*sheet), None).data_ref().bind("diffuseTexture", texture.clone());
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
        let shading = picture.tile_shading.as_ref().map(|it| it.data_ref().shader().clone());
        let shaders = Vec::from_iter(shading.into_iter().chain([self.shader.clone()]));
        let time = runtime.engine.elapsed_time();
        let mut batches = batches_of((graph, time), window, &shaders, &mut self.surfaces);
        if let Some(shading) = &picture.tile_shading {
            let is_of_tiles = |(node, batch): &mut (Handle<Node>, Batch)| {
                matches!(batch, Batch::Patches(..)) && graph[*node].cast::<TileMap>().is_some()
            };
            let tiles = batches.extract_if(.., is_of_tiles).map(|(_, batch)| batch).collect();
            self.add_ground(tiles, window, shading);
        }
        for (node, mut batch) in batches {
            let is_mirrored = picture.mirrored_without.as_ref().map(|nodes| !nodes.contains(&node));
            match &mut batch {
                Batch::Patches(_, patches) => {
                    if let Some(is_mirrored) = is_mirrored {
                        *patches = patches.iter().filter_map(|it| it.within(window)).collect();
                        if is_mirrored {
                            mirror(patches, window, Area { position: corner, size: canvas });
                        }
                    }
                    patches.iter_mut().for_each(|patch| *patch = patch.moved(-corner));
                }
                Batch::Other(call) => {
                    let sides: &[i32] = if is_mirrored == Some(true) { &[-1, 0, 1] } else { &[0] };
                    for side in sides.iter().flat_map(|&y| sides.iter().map(move |&x| point(x, y)))
                    {
                        let area = window.translate(side.component_mul(&window.size) - corner);
                        self.canvas
                            .batches
                            .extend(image_of(call, side, area, canvas).map(Batch::Other));
                    }
                    continue;
                }
                Batch::Ground(..) => {}
            }
            self.canvas.batches.push(batch);
        }
    }

    /// The ground's picture moves by whole squares, so what it has drawn stays good as it scrolls.
    fn add_ground(&mut self, tiles: Vec<Batch>, window: Area, shading: &MaterialResource) {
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
        self.canvas.batches.push(Batch::Ground(shading.clone(), patch));
        self.ground.insert(Layer { batches: tiles, ..Layer::default() }).rehash(area, None);
    }

    fn add_quads(&mut self, assets: &Assets, quads: &[Quad]) {
        for batch in batches::batches(quads) {
            let material = self.material_of(batch.sheet, Some(assets));
            self.canvas
                .batches
                .push(Batch::Patches(material, batch.quads().map(Patch::of_quad).collect()));
        }
    }

    /// With `assets`, a new one gets the sheet's file.
    fn material_of(&mut self, sheet: Option<Sheet>, assets: Option<&Assets>) -> MaterialResource {
        if let Some(material) = self.materials.get(&sheet) {
            return material.clone();
        }
        let material = self.plain_material();
        if let Some((sheet, assets)) = sheet.zip(assets) {
            material
                .data_ref()
                .bind("diffuseTexture", assets.resources.request::<Texture>(sheet.path));
        }
        self.materials.insert(sheet, material.clone());
        material
    }

    /// For what is drawn in one colour.
    pub fn plain_material(&self) -> MaterialResource {
        MaterialResource::new_embedded(Material::from_shader(self.shader.clone()))
    }
}

/// `call` as it shows in `area`, which is on that `side` of its own place. None if that is off the canvas.
fn image_of(call: &DrawCall, side: Point, area: Area, canvas: Point) -> Option<DrawCall> {
    let flip = side.map(|it| if it == 0 { 1.0 } else { -1.0 }).push(1.0);
    overlap(area, Area::default().with_size(canvas)).map(|_| DrawCall {
        camera: Matrix4::new_nonuniform_scaling(&flip) * call.camera,
        area: area.with_position(point(area.x(), canvas.y - area.y() - area.h())),
        ..call.clone()
    })
}

/// Adds the images of `patches` in each edge of `stage`, as far as they show in `window`.
fn mirror(patches: &mut Vec<Patch>, stage: Area, window: Area) {
    for axis in 0..2 {
        let edges = [stage.position[axis], stage.position[axis] + stage.size[axis]];
        let images =
            edges.iter().flat_map(|&edge| patches.iter().map(move |it| it.mirrored(axis, edge)));
        let images = Vec::from_iter(images.filter(|it| overlap(it.area, window).is_some()));
        patches.extend(images);
    }
}
