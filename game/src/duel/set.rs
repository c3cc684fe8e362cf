//! A stage or the hall in the engine: a scene with a [`Puppet`] for each seat.

use super::{Look, puppet::Puppet};
use crate::platform::{
    Error, PIXELS_PER_UNIT, Result, SceneView,
    host::Host,
    painter::{CANVAS, Point},
    scene_file::load_scene,
    to_world,
};
use duel_rules::Seat;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    material::MaterialResource,
    scene::{Scene, dim2::rectangle::Rectangle, node::Node},
};

pub struct Set {
    scene: Handle<Scene>,
    puppets: [Handle<Node>; 2],
    /// The middles of the fighters' pictures on the canvas, when they are at rest.
    pub places: [Point; 2],
}

impl Set {
    /// Adds the scene `data/...` to the engine.
    pub fn open(host: &mut Host, resource: &str) -> Result<Self> {
        let path = host.data.require(resource)?;
        let mut scene = load_scene(&host.engine, &path)?;
        *scene.enabled = true;
        scene.graph.update_hierarchical_data();
        let find = |seat: Seat| {
            let is_it = |node: &Node| {
                node.cast::<Rectangle>().is_some()
                    && node.is_globally_enabled()
                    && node.try_get_script::<Puppet>().is_some_and(|puppet| puppet.seat() == seat)
            };
            let found = scene.graph.pair_iter().find(|(_, node)| is_it(node));
            let number = seat.number();
            found.map(|(handle, _)| handle).ok_or_else(|| {
                Error::file(
                    &path,
                    format!("no rectangle has the Puppet script for player {number}"),
                )
            })
        };
        let puppets = [find(Seat::One)?, find(Seat::Two)?];
        let places = puppets.map(|puppet| {
            let world = scene.graph[puppet].global_position().xy();
            world.map(|units| (-units * PIXELS_PER_UNIT as f32).round().clamp(-1e4, 1e4) as i32)
        });
        Ok(Self { scene: host.add_scene(scene), puppets, places })
    }

    pub fn close(&self, host: &mut Host) {
        host.engine.scenes.remove(self.scene);
    }

    /// Puts a fighter in `seat`, or nobody.
    pub fn dress(&self, host: &mut Host, seat: Seat, look: Option<&Look>) -> Result<()> {
        let texture = look.map(|look| look.body.load(host)).transpose()?;
        let graph = &mut host.engine.scenes[self.scene].graph;
        if let Ok(sprite) = graph.try_get_mut_of_type::<Rectangle>(self.puppets[seat.index()]) {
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
    pub fn direct(&self, host: &mut Host, seat: Seat, cue: impl FnOnce(&mut Puppet)) {
        let graph = &mut host.engine.scenes[self.scene].graph;
        if let Ok(puppet) = graph.try_get_script_of_mut(self.puppets[seat.index()]) {
            cue(puppet);
        }
    }

    pub fn view(&self, shake: Point) -> SceneView {
        SceneView { scene: self.scene, center: to_world(CANVAS / 2 + shake) }
    }
}
