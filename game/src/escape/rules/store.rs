//! Where the things of a room are kept. In play that is the scene; the solver keeps bare scripts.

use super::{prelude::*, room::Occupant};
use fyrox::resource::model::ModelResourceExtension;

pub trait ThingStore {
    /// None if another script has removed it.
    fn thing(&self, occupant: &Occupant) -> Option<&dyn Thing>;

    fn thing_mut(&mut self, occupant: &Occupant) -> Option<&mut dyn Thing>;

    /// Makes a new thing of that `kind` in a `cell` of the `room`.
    fn spawn(&mut self, kind: &str, cell: Cell, room: &Room) -> Option<Occupant>;

    fn remove(&mut self, occupant: &Occupant);

    /// It has gone this `way` in the world.
    fn shift(&mut self, occupant: &Occupant, way: Vector2<f32>);
}

impl ThingStore for Scene {
    fn thing(&self, occupant: &Occupant) -> Option<&dyn Thing> {
        (occupant.kind.on)(self.graph.try_get_node(occupant.node).ok()?)
    }

    fn thing_mut(&mut self, occupant: &Occupant) -> Option<&mut dyn Thing> {
        (occupant.kind.on_mut)(self.graph.try_get_node_mut(occupant.node).ok()?)
    }

    fn spawn(&mut self, kind: &str, cell: Cell, room: &Room) -> Option<Occupant> {
        let node = room.prefabs.named(kind)?.instantiate(self);
        let transform = self.graph[node].local_transform_mut();
        transform.set_position(room.origin.middle_of(cell).push(transform.position().z));
        Occupant::on(node, &self.graph)
    }

    fn remove(&mut self, occupant: &Occupant) {
        self.graph.remove_node(occupant.node);
    }

    fn shift(&mut self, occupant: &Occupant, way: Vector2<f32>) {
        self.graph[occupant.node].local_transform_mut().offset(way.push(0.0));
    }
}

/// Scripts without a scene, for play that nobody sees. An occupant's node is its index here.
#[derive(Default)]
pub struct BareScripts(Vec<Box<dyn Thing>>);

impl ThingStore for BareScripts {
    fn thing(&self, occupant: &Occupant) -> Option<&dyn Thing> {
        Some(&**self.0.get(occupant.node.index() as usize)?)
    }

    fn thing_mut(&mut self, occupant: &Occupant) -> Option<&mut dyn Thing> {
        Some(&mut **self.0.get_mut(occupant.node.index() as usize)?)
    }

    fn spawn(&mut self, kind: &str, _: Cell, _: &Room) -> Option<Occupant> {
        let (kind, node) = (Kind::named(kind)?, Handle::new(self.0.len() as u32, 1));
        self.0.push((kind.new)());
        Some(Occupant::new(kind, node, &**self.0.last()?))
    }

    fn remove(&mut self, _: &Occupant) {}

    fn shift(&mut self, _: &Occupant, _: Vector2<f32>) {}
}
