//! The scene of a match. It keeps an instance of a prefab for each thing of the view that is on
//! screen, and hands the view to the scripts, which do the rest.

mod figure;
mod ground;
mod light;
mod shades;
mod shadows;
mod terrain;
#[cfg(test)]
mod tests;
mod token;

use super::pixel_of;
use crate::{
    engine::{
        Error, Result, Runtime, SceneView,
        assets::scene_file::{load_scene, wait_for},
        runtime::script::*,
        to_world,
    },
    ui::paint::painter::{Area, CANVAS, Point},
};
use arena_rules::{BodyKind, Id, View};
use figure::Figure;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    resource::model::{Model, ModelResource, ModelResourceExtension},
    scene::{Scene, graph::Graph, node::Node},
    script::constructor::ScriptConstructorContainer,
};
use ground::Ground;
use shadows::Shadows;
use std::{collections::BTreeMap, sync::Arc};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};
use terrain::Terrain;
use token::{Look, Token};

const SCENE: &str = "data/arena/field.rgs";
/// Half of the largest sprite, in pixels.
const MARGIN: i32 = 48;
/// Sprites of one depth are drawn together, so only figures have one each: the lower, the nearer.
const FIGURES_DEPTH: f32 = -1.0;
const FIGURES_STEP: f32 = 0.01;

pub fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts.add::<Terrain>("Terrain").add::<Shadows>("Shadows");
    scripts.add::<Figure>("Figure").add::<Token>("Token");
}

/// Each is `data/arena/prefabs/NAME.rgs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, AsRefStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
enum Prefab {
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
    Landmark(arena_rules::Point),
}

type Nodes = BTreeMap<(Key, Prefab), Handle<Node>>;

pub struct Field {
    scene: Handle<Scene>,
    terrain: Handle<Node>,
    shadows: Handle<Node>,
    prefabs: Vec<ModelResource>,
    nodes: Nodes,
}

fn node_with<S: ScriptTrait>(graph: &Graph) -> Option<Handle<Node>> {
    graph.pair_iter().find(|(_, node)| node.has_script::<S>()).map(|(handle, _)| handle)
}

impl Field {
    pub fn open(runtime: &mut Runtime) -> Result<Self> {
        let path = runtime.data.require(SCENE)?;
        let mut scene = load_scene(&runtime.engine, &path)?;
        *scene.enabled = true;
        let lacks = |script| Error::file(&path, format!("no node has the {script} script"));
        let terrain = node_with::<Terrain>(&scene.graph).ok_or_else(|| lacks("Terrain"))?;
        let shadows = node_with::<Shadows>(&scene.graph).ok_or_else(|| lacks("Shadows"))?;
        terrain::check_layers(&scene.graph, terrain).map_err(|cause| Error::file(&path, cause))?;
        if let Ok(script) = scene.graph.try_get_script_of_mut::<Shadows>(shadows) {
            script.canvas = Some(shadows::bind_textures(runtime)?);
        }
        let prefabs =
            Prefab::iter().map(|prefab| load_prefab(prefab, runtime)).collect::<Result<_>>()?;
        Ok(Self { scene: runtime.add_scene(scene), terrain, shadows, prefabs, nodes: Nodes::new() })
    }

    pub fn close(&self, runtime: &mut Runtime) {
        runtime.engine.scenes.remove(self.scene);
    }

    /// Runs the scripts for one tick. `corner` is the pixel of the map at the canvas's top left.
    pub fn show(&mut self, runtime: &mut Runtime, view: &Arc<View>, corner: Point, calm: bool) {
        let scene = &mut runtime.engine.scenes[self.scene];
        if let Ok(terrain) = scene.graph.try_get_script_of_mut::<Terrain>(self.terrain) {
            terrain.ground = Some(Ground::of(view));
        }
        if let Ok(shadows) = scene.graph.try_get_script_of_mut::<Shadows>(self.shadows) {
            shadows.cue = Some((view.clone(), corner));
        }
        let shown = Area { position: corner, size: CANVAS }.inflate(MARGIN, MARGIN);
        let mut old = std::mem::take(&mut self.nodes);
        let mut node_of = |key, prefab: Prefab, scene: &mut Scene| {
            let spawn = || self.prefabs[prefab as usize].instantiate(scene);
            let node = old.remove(&(key, prefab)).unwrap_or_else(spawn);
            self.nodes.insert((key, prefab), node);
            node
        };

        let bodies = view.bodies.iter().filter(|body| shown.contains(pixel_of(body.at)));
        let mut bodies = Vec::from_iter(bodies);
        // Bodies pass through each other, and a boss would hide whoever must dodge it.
        bodies.sort_by_key(|body| (!matches!(body.kind, BodyKind::Boss { .. }), body.at.y));
        for (rank, body) in bodies.into_iter().enumerate() {
            let node = node_of(Key::Thing(body.id), figure::prefab_of(body.kind), scene);
            scene.graph[node].put(pixel_of(body.at), FIGURES_DEPTH - rank as f32 * FIGURES_STEP);
            if let Ok(figure) = scene.graph.try_get_script_of_mut::<Figure>(node) {
                figure.follow(*body, &view.events, calm);
            }
        }
        for (key, at, look) in tokens(view).filter(|&(_, at, _)| shown.contains(pixel_of(at))) {
            let node = node_of(key, look.prefab, scene);
            let depth = scene.graph[node].local_transform().position().z;
            scene.graph[node].put(pixel_of(at), depth);
            if let Ok(token) = scene.graph.try_get_script_of_mut::<Token>(node) {
                token.look = Some(look);
            }
        }
        old.into_values().for_each(|node| scene.graph.remove_node(node));
        runtime.step();
        // Scripts run after the engine has placed the nodes, and what they moved would lag.
        runtime.engine.scenes[self.scene].graph.update_hierarchical_data();
    }

    pub fn view(&self, corner: Point) -> SceneView {
        SceneView { scene: self.scene, center: to_world(corner + CANVAS / 2) }
    }
}

fn tokens(view: &View) -> impl Iterator<Item = (Key, arena_rules::Point, Look)> {
    let shots = view.shots.iter().map(|shot| (Key::Thing(shot.id), shot.at, Look::of_shot(shot)));
    let loot =
        view.loot.iter().map(|loot| (Key::Thing(loot.id), loot.at, Look::of_loot(loot.kind)));
    let landmarks = view.landmarks.iter().filter_map(|landmark| {
        Some((Key::Landmark(landmark.at), landmark.at, Look::of_place(landmark.place)?))
    });
    shots.chain(loot).chain(landmarks)
}

fn load_prefab(prefab: Prefab, runtime: &Runtime) -> Result<ModelResource> {
    let path = format!("data/arena/prefabs/{}.rgs", prefab.as_ref());
    let refuse = |cause| Error::file(runtime.data.resolve(&path), cause);
    let model = runtime.load::<Model>(&path)?;
    wait_for(&runtime.engine, [model.clone().into_untyped()]).map_err(refuse)?;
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
