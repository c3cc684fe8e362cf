//! Which node stands in which cell, and the spawning of prefabs. A cell holds one thing at most.

use super::{
    board::Board,
    difficulty::Difficulty,
    grid::{Cell, Origin},
};
use crate::{
    engine::runtime::script::*,
    escape::{
        deal::{
            Deal,
            plan::{Nodes, Plan},
        },
        deck::{
            content::{Content, Kind},
            tuning::Tuning,
        },
        scripts::{
            bomb::Bomb,
            chest::Chest,
            enemy::Enemy,
            flask::{Flask, Labels},
            weapon::Weapon,
        },
    },
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{Scene, graph::GraphError, node::Node},
};
use std::{collections::BTreeMap, sync::Arc};

/// Each has its script on its root node.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "685f3301-77dc-4df5-a0be-699604db63b5")]
#[visit(optional)]
pub struct Prefabs {
    pub chest: Option<ModelResource>,
    pub key: Option<ModelResource>,
    pub weapon: Option<ModelResource>,
    pub flask: Option<ModelResource>,
    pub bomb: Option<ModelResource>,
    pub enemy: Option<ModelResource>,
}

#[derive(Clone, Debug)]
pub struct Room {
    pub board: Arc<Board>,
    pub origin: Origin,
    pub hero: Handle<Node>,
    pub difficulty: Difficulty,
    pub labels: Labels,
    prefabs: Prefabs,
    tuning: Tuning,
    things: BTreeMap<Cell, (Kind, Handle<Node>)>,
}

impl Room {
    /// Fills the placed chests of `scene` as `deal` says, and spawns the scattered ones.
    pub fn furnish(
        scene: &mut Scene,
        (plan, nodes): (&Plan, &Nodes),
        deal: &Deal,
        difficulty: Difficulty,
        labels: Labels,
    ) -> Result<Self, GraphError> {
        let placed = nodes.chests.iter().map(|(&cell, &chest)| (cell, (Kind::Chest, chest)));
        let mut room = Self {
            board: plan.board.clone(),
            origin: nodes.origin,
            hero: nodes.hero,
            difficulty,
            labels,
            prefabs: nodes.prefabs.clone(),
            tuning: plan.numbers.tuning,
            things: placed.chain([(plan.door, (Kind::Door, nodes.door))]).collect(),
        };
        // The hero moves in world units, wherever the designer filed the node.
        scene.graph.link_nodes_keep_global_transform(room.hero, scene.graph.get_root());
        for (&cell, &content) in deal {
            if room.kind_at(cell).is_none() {
                room.instantiate(Kind::Chest, cell, scene);
            }
            room.script_at::<Chest>(cell, scene)?.content = content;
        }
        Ok(room)
    }

    /// What the chests that are still closed hold, in reading order.
    pub fn unopened(&self, scene: &Scene) -> Vec<Content> {
        let chests =
            self.things().filter_map(|(.., node)| scene.graph[node].try_get_script::<Chest>());
        chests.map(|chest| chest.content).collect()
    }

    pub fn things(&self) -> impl Iterator<Item = (Cell, Kind, Handle<Node>)> {
        self.things.iter().map(|(&cell, &(kind, node))| (cell, kind, node))
    }

    /// In reading order, which keeps ticks the same from run to run.
    pub fn cells_of(&self, wanted: Kind) -> Vec<Cell> {
        self.things().filter(|&(_, kind, _)| kind == wanted).map(|(cell, ..)| cell).collect()
    }

    pub fn kind_at(&self, cell: Cell) -> Option<Kind> {
        self.things.get(&cell).map(|&(kind, _)| kind)
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.board.is_floor(cell) && !self.kind_at(cell).is_some_and(Kind::is_solid)
    }

    pub fn script_at<'a, S: ScriptTrait>(
        &self,
        cell: Cell,
        scene: &'a mut Scene,
    ) -> Result<&'a mut S, GraphError> {
        let node = self.things.get(&cell).map_or(Handle::NONE, |&(_, node)| node);
        scene.graph.try_get_script_of_mut(node)
    }

    pub fn remove(&mut self, cell: Cell, scene: &mut Scene) {
        if let Some((_, node)) = self.things.remove(&cell) {
            scene.graph.remove_node(node);
        }
    }

    /// Puts `content` in `cell`, in place of what stood there.
    pub fn replace(
        &mut self,
        cell: Cell,
        content: Content,
        scene: &mut Scene,
    ) -> Result<(), GraphError> {
        self.remove(cell, scene);
        self.instantiate(content.kind(), cell, scene);
        match content {
            Content::Key => {}
            Content::Weapon(arms) => self.script_at::<Weapon>(cell, scene)?.arms = arms,
            Content::Bomb => {
                let bomb = self.script_at::<Bomb>(cell, scene)?;
                self.tuning.set_bomb(bomb);
                bomb.light(self.difficulty);
            }
            Content::Flask(dose) => {
                let flask = self.script_at::<Flask>(cell, scene)?;
                (flask.dose, flask.look) = (dose, self.labels.look(dose.effect));
            }
            Content::Enemy(stats) => {
                let enemy = self.script_at::<Enemy>(cell, scene)?;
                self.tuning.set_enemy(enemy);
                (enemy.stats, enemy.cell) = (stats, cell);
            }
        }
        Ok(())
    }

    fn instantiate(&mut self, kind: Kind, cell: Cell, scene: &mut Scene) {
        let prefab = match kind {
            Kind::Chest => &self.prefabs.chest,
            Kind::Key => &self.prefabs.key,
            Kind::Weapon => &self.prefabs.weapon,
            Kind::Flask => &self.prefabs.flask,
            Kind::Bomb => &self.prefabs.bomb,
            Kind::Enemy => &self.prefabs.enemy,
            Kind::Door => &None,
        };
        // The survey has refused a level that lacks a prefab.
        if let Some(prefab) = prefab {
            let node = prefab.instantiate(scene);
            let transform = scene.graph[node].local_transform_mut();
            let depth = transform.position().z;
            transform.set_position(self.origin.middle_of(cell).push(depth));
            self.things.insert(cell, (kind, node));
        }
    }
}
