//! A stage or the hall in the engine: a scene with a [`FighterSprite`] for each seat.

use super::fighter_sprite::FighterSprite;
use crate::{
    duel::Look,
    engine::{
        Error, PIXELS_PER_UNIT, Result, Runtime, SceneView, assets::scene_file::load_scene,
        to_world,
    },
    ui::paint::painter::{CANVAS, Point},
};
use duel_rules::Seat;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    material::MaterialResource,
    scene::{Scene, dim2::rectangle::Rectangle, node::Node},
};

pub struct StageScene {
    scene: Handle<Scene>,
    sprites: [Handle<Node>; 2],
    /// The middles of the fighters' pictures on the canvas, when they are at rest.
    pub places: [Point; 2],
}

impl StageScene {
    /// Adds the scene `data/...` to the engine.
    pub fn open(runtime: &mut Runtime, resource: &str) -> Result<Self> {
        let path = runtime.data.require(resource)?;
        let mut scene = load_scene(&runtime.engine, &path)?;
        *scene.enabled = true;
        scene.graph.update_hierarchical_data();
        let find = |seat: Seat| {
            let is_it = |node: &Node| {
                node.cast::<Rectangle>().is_some()
                    && node.is_globally_enabled()
                    && node
                        .try_get_script::<FighterSprite>()
                        .is_some_and(|sprite| sprite.seat() == seat)
            };
            let found = scene.graph.pair_iter().find(|(_, node)| is_it(node));
            let number = seat.number();
            found.map(|(handle, _)| handle).ok_or_else(|| {
                Error::file(
                    &path,
                    format!("no rectangle has the FighterSprite script for player {number}"),
                )
            })
        };
        let sprites = [find(Seat::One)?, find(Seat::Two)?];
        let places = sprites.map(|sprite| {
            let world = scene.graph[sprite].global_position().xy();
            world.map(|units| (-units * PIXELS_PER_UNIT as f32).round().clamp(-1e4, 1e4) as i32)
        });
        Ok(Self { scene: runtime.add_scene(scene), sprites, places })
    }

    pub fn close(&self, runtime: &mut Runtime) {
        runtime.engine.scenes.remove(self.scene);
    }

    /// Puts a fighter in `seat`, or nobody.
    pub fn dress(&self, runtime: &mut Runtime, seat: Seat, look: Option<&Look>) -> Result<()> {
        let texture = look.map(|look| look.body.load(runtime)).transpose()?;
        let graph = &mut runtime.engine.scenes[self.scene].graph;
        if let Ok(sprite) = graph.try_get_mut_of_type::<Rectangle>(self.sprites[seat.index()]) {
            sprite.set_visibility(texture.is_some());
            // A copy, since the two seats may share their material.
            let copy = sprite.material().data_ref().as_loaded_ref().cloned();
            if let (Some(mut material), Some(texture)) = (copy, texture) {
                material.bind("diffuseTexture", texture);
                **sprite.material_mut() = MaterialResource::new_embedded(material);
            }
        }
        Ok(())
    }

    /// Gives the puppet in `seat` its cue.
    pub fn direct(&self, runtime: &mut Runtime, seat: Seat, cue: impl FnOnce(&mut FighterSprite)) {
        let graph = &mut runtime.engine.scenes[self.scene].graph;
        if let Ok(sprite) = graph.try_get_script_of_mut(self.sprites[seat.index()]) {
            cue(sprite);
        }
    }

    pub fn view(&self, shake: Point) -> SceneView {
        SceneView { scene: self.scene, center: to_world(CANVAS / 2 + shake) }
    }
}
