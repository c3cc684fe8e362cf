//! The scene of a match. It keeps an instance of a prefab for each thing of the view that is on
//! screen, and hands the view to the scripts, which do the rest.

use super::{
    figure,
    figure::Figure,
    ground::Ground,
    shadows,
    shadows::Shadows,
    terrain,
    terrain::Terrain,
    token::{Look, Token},
};
use crate::{
    arena::prelude::*,
    engine::{
        render::picture::{GROUND_MASK, Picture, ShadedGround, to_world},
        script::*,
    },
};
use fyrox::{
    material::MaterialResource,
    resource::model::{Model, ModelResource, ModelResourceExtension},
    resource::texture::TextureResource,
};
use std::{collections::BTreeMap, sync::Arc};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

const SCENE: &str = "data/arena/field.rgs";
/// Half of the largest sprite, in pixels.
const MARGIN: i32 = 48;
/// From the back: flat structures, figures behind a tall one, tall ones, loot, other figures, and shots.
const HIDDEN_FIGURES_DEPTH: f32 = -1.0;
const TALL_DEPTH: f32 = -10.0;
const LOOT_DEPTH: f32 = -12.0;
const FIGURES_DEPTH: f32 = -14.0;
/// Sprites of one depth are drawn together, so only figures have one each: the lower, the nearer.
const FIGURES_STEP: f32 = 0.01;
/// Where a figure is behind a tall structure, in pixels from its middle.
const BEHIND: Area = Area { position: point(-40, -48), size: point(80, 58) };

/// Each is `data/arena/prefabs/NAME.rgs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Prefab {
    Player,
    Creature,
    Boss,
    Stag,
    Shot,
    Loot,
    Gear,
    Structure,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Thing(Id),
    /// Landmarks have no id, and stand still.
    Landmark(rules::Point),
}

/// One that is not in the engine yet.
pub struct LoadedField {
    scene: Scene,
    path: PathBuf,
    terrain: Handle<Node>,
    shadows: Handle<Node>,
    prefabs: Vec<ModelResource>,
    shading: MaterialResource,
}

pub struct Field {
    /// As it was last shown.
    pub window: Area,
    /// [`Self::rearrange`] will follow the next [`Self::show`], which then leaves the shadows to it.
    pub is_gliding: bool,
    scene: OpenScene,
    terrain: Handle<Node>,
    shadows: Handle<Node>,
    shading: MaterialResource,
    shades: TextureResource,
    prefabs: Vec<ModelResource>,
    nodes: BTreeMap<(Key, Prefab), Handle<Node>>,
}

impl Field {
    pub async fn load(assets: &Assets) -> Result<LoadedField> {
        let path = assets.data.require(SCENE)?;
        let mut scene = assets.load_scene(&path).await?;
        let find = |script, has_it: fn(&Node) -> bool| {
            let found =
                scene.graph.pair_iter().find(|(_, node)| has_it(node)).map(|(handle, _)| handle);
            found.ok_or_else(|| Error::file(&path, format!("no node has the {script} script")))
        };
        let terrain = find("Terrain", |node| node.has_script::<Terrain>())?;
        let shadows = find("Shadows", |node| node.has_script::<Shadows>())?;
        terrain::check_layers(&scene.graph, terrain).map_err(|cause| Error::file(&path, cause))?;
        for layer in scene.graph[terrain].children().to_vec() {
            scene.graph[layer].render_mask.set_value_and_mark_modified(GROUND_MASK);
        }
        let mut prefabs = Vec::new();
        for prefab in Prefab::iter() {
            prefabs.push(load_prefab(prefab, assets).await?);
        }
        let shading = assets.load(shadows::MATERIAL).await?;
        Ok(LoadedField { scene, path, terrain, shadows, prefabs, shading })
    }

    pub fn open(loaded: LoadedField, runtime: &mut Runtime) -> Self {
        let LoadedField { scene, path, terrain, shadows, prefabs, shading } = loaded;
        let (scene, window, nodes) =
            (runtime.add_scene(scene, &path), Area::default(), BTreeMap::new());
        let shades = TextureResource::default();
        let mut field = Self {
            window,
            is_gliding: false,
            scene,
            terrain,
            shadows,
            shading,
            shades,
            prefabs,
            nodes,
        };
        field.fit(runtime);
        field
    }

    /// Makes room for a shade on each pixel of the canvas.
    pub fn fit(&mut self, runtime: &mut Runtime) {
        self.shades = shadows::bind_textures(&self.shading, runtime.canvas);
        if let Ok(script) =
            self.scene.get_mut(runtime).graph.try_get_script_of_mut::<Shadows>(self.shadows)
        {
            script.canvas = Some(self.shades.clone());
        }
    }

    /// Runs the scripts for one tick. `window` is the part of the map that is on the canvas.
    pub fn show(
        &mut self,
        runtime: &mut Runtime,
        (view, own): (&Arc<View>, Option<Id>),
        window: Area,
        calm: bool,
    ) {
        let scene = self.scene.get_mut(runtime);
        if let Ok(terrain) = scene.graph.try_get_script_of_mut::<Terrain>(self.terrain) {
            terrain.ground = Some(Ground::of(view));
        }
        if !std::mem::take(&mut self.is_gliding)
            && let Ok(shadows) = scene.graph.try_get_script_of_mut::<Shadows>(self.shadows)
        {
            shadows.cue = Some((view.clone(), window));
        }
        self.window = window;
        let shown = window.inflate(MARGIN, MARGIN);
        let mut old = std::mem::take(&mut self.nodes);
        let mut node_of = |key, prefab: Prefab, scene: &mut Scene| {
            let spawn = || self.prefabs[prefab as usize].instantiate(scene);
            let node = old.remove(&(key, prefab)).unwrap_or_else(spawn);
            self.nodes.insert((key, prefab), node);
            node
        };

        let bodies = view.bodies.iter().filter(|body| shown.contains(pixel_of(body.at)));
        let mut bodies = Vec::from_iter(bodies);
        // Bodies pass through each other, and a boss would hide whoever must dodge it. The player's `own`
        // is before them all.
        bodies.sort_by_key(|body| {
            (Some(body.id) == own, !matches!(body.kind, BodyKind::Boss { .. }), body.at.y)
        });
        let tall = Vec::from_iter(tokens(view).filter(|it| it.2.is_tall).map(|it| pixel_of(it.1)));
        for (rank, body) in bodies.into_iter().enumerate() {
            let node = node_of(Key::Thing(body.id), figure::prefab_of(body.kind), scene);
            let is_behind = tall.iter().any(|&at| BEHIND.contains(pixel_of(body.at) - at));
            let depth = if is_behind { HIDDEN_FIGURES_DEPTH } else { FIGURES_DEPTH };
            scene.graph[node].put(pixel_of(body.at), depth - rank as f32 * FIGURES_STEP);
            if let Ok(figure) = scene.graph.try_get_script_of_mut::<Figure>(node) {
                figure.follow(*body, &view.events, calm);
            }
        }
        for (key, at, look) in tokens(view).filter(|&(_, at, _)| shown.contains(pixel_of(at))) {
            let node = node_of(key, look.prefab, scene);
            let depth = match look.prefab {
                Prefab::Loot | Prefab::Gear => LOOT_DEPTH,
                _ if look.is_tall => TALL_DEPTH,
                _ => 0.0,
            };
            scene.graph[node].put(pixel_of(at), depth);
            if let Ok(token) = scene.graph.try_get_script_of_mut::<Token>(node) {
                token.look = Some(look);
            }
        }
        old.into_values().for_each(|node| scene.graph.remove_node(node));
        runtime.step();
        // Scripts run after the engine has placed the nodes, and what they moved would lag.
        self.scene.get_mut(runtime).graph.update_hierarchical_data();
    }

    /// Moves what it shows to its places in `view`, and runs no script.
    pub fn rearrange(&mut self, runtime: &mut Runtime, view: &View, window: Area) {
        let graph = &mut self.scene.get_mut(runtime).graph;
        let bodies =
            view.bodies.iter().map(|it| (Key::Thing(it.id), it.at, figure::prefab_of(it.kind)));
        for (key, at, prefab) in
            bodies.chain(tokens(view).map(|(key, at, look)| (key, at, look.prefab)))
        {
            if let Some(&node) = self.nodes.get(&(key, prefab)) {
                let depth = graph[node].local_transform().position().z;
                graph[node].put(pixel_of(at), depth);
            }
        }
        graph.update_hierarchical_data();
        if let Ok(shadows) = graph.try_get_script_of::<Shadows>(self.shadows) {
            shadows.cast(view, window);
        }
    }

    /// For when the next view's ids will mean other things.
    pub fn forget_the_things(&mut self, runtime: &mut Runtime) {
        let graph = &mut self.scene.get_mut(runtime).graph;
        std::mem::take(&mut self.nodes).into_values().for_each(|node| graph.remove_node(node));
    }

    pub fn add_to(&self, picture: &mut Picture, window: Area) {
        let center = to_world(window.position + window.size / 2);
        picture.scene = Some(SceneView { scene: self.scene.handle(), center });
        let shaded = shadows::parts_in_shade(&self.shades);
        picture.ground =
            Some(ShadedGround { node: self.terrain, shading: self.shading.clone(), shaded });
    }
}

fn tokens(view: &View) -> impl Iterator<Item = (Key, rules::Point, Look)> {
    let shots = view.shots.iter().map(|shot| (Key::Thing(shot.id), shot.at, Look::of_shot(shot)));
    let loot =
        view.loot.iter().map(|loot| (Key::Thing(loot.id), loot.at, Look::of_loot(loot.kind)));
    let landmarks = view.landmarks.iter().filter_map(|landmark| {
        Some((Key::Landmark(landmark.at), landmark.at, Look::of_place(landmark.place)?))
    });
    shots.chain(loot).chain(landmarks)
}

async fn load_prefab(prefab: Prefab, assets: &Assets) -> Result<ModelResource> {
    let path = format!("data/arena/prefabs/{}.rgs", prefab.as_ref());
    let refuse = |cause| Error::file(assets.data.resolve(&path), cause);
    let model = assets.load::<Model>(&path).await?;
    assets.wait_for(&assets.data.resolve(&path), [model.clone().into_untyped()]).await?;
    let (is_fit, script) = {
        let model = model.data_ref();
        let graph = &model.get_scene().graph;
        let root = &graph[graph.get_root()];
        match prefab {
            Prefab::Player | Prefab::Creature | Prefab::Boss | Prefab::Stag => {
                (root.has_script::<Figure>(), "Figure")
            }
            _ => (root.has_script::<Token>(), "Token"),
        }
    };
    is_fit.then_some(model).ok_or_else(|| refuse(format!("its root must have the {script} script")))
}
