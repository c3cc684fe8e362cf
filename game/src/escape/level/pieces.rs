//! The nodes that a designer places, and the cells that they stand in.

use super::{ground::Ground, problem::Problem};
use crate::escape::{
    deck::cards::Card,
    rules::grid::Cell,
    scripts::{
        bomb::Bomb, chest::Chest, door::Door, enemy::Enemy, flask::Flask, key::Key, level::Level,
        player::Player, weapon::Weapon,
    },
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node, tilemap::TileMap},
    script::ScriptTrait,
};
use std::collections::BTreeMap;

/// A script, and the node that it is on.
pub type Found<'a, S> = (Handle<Node>, &'a S);
type Chests = BTreeMap<Cell, (Handle<Node>, Option<Card>)>;

/// Each is none if a node of its kind is missing or stands badly.
pub struct Places {
    pub hero: Option<Cell>,
    pub door: Option<Cell>,
    pub chests: Option<Chests>,
}

/// Scripts on disabled nodes never run, so those are no part of the level.
fn all<S: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = Found<'_, S>> {
    let enabled = graph.pair_iter().filter(|(_, node)| node.is_globally_enabled());
    enabled.filter_map(|(handle, node)| Some((handle, node.try_get_script()?)))
}

pub fn the_only<'a, S: ScriptTrait>(
    graph: &'a Graph,
    name: &str,
    problems: &mut Vec<Problem>,
) -> Option<Found<'a, S>> {
    problems.push(match all(graph).collect::<Vec<_>>()[..] {
        [only] => return Some(only),
        [] if let Some((off, node)) =
            graph.pair_iter().find(|(_, node)| node.has_script::<S>()) =>
        {
            Problem::error(
                off,
                format!("\"{}\" is disabled, or its parent is", node.name()),
                "enable it",
            )
        }
        [] => {
            let prefab = format!("add data/prefabs/{}.rgs", name.to_lowercase());
            Problem::error(Handle::NONE, format!("no node has the {name} script"), prefab)
        }
        ref several @ [.., (last, _)] => {
            let fault = format!(
                "{} nodes have the {name} script, \"{}\" among them",
                several.len(),
                graph[last].name()
            );
            Problem::error(last, fault, "remove all but one")
        }
    });
    None
}

pub fn locate(
    graph: &Graph,
    ground: &Ground,
    hero: Option<Handle<Node>>,
    door: Option<Handle<Node>>,
    problems: &mut Vec<Problem>,
) -> Places {
    let mut taken = BTreeMap::new();
    let mut claim = |node: Handle<Node>| {
        let name = graph[node].name();
        let world = graph[node].global_position().xy();
        let cell = ground.origin.cell_at(world);
        let is_centred =
            (ground.origin.middle_of(cell) - world).iter().all(|offset| offset.abs() < 0.01);
        let (fault, fix) = if !is_centred {
            (format!("\"{name}\" is off the grid near {cell}"), "move it to the middle of a cell")
        } else if !graph[node].global_visibility() {
            (format!("\"{name}\" at {cell} is hidden, or its parent is"), "turn its Visibility on")
        } else if !ground.board.contains(cell) {
            (format!("\"{name}\" is outside the room at {cell}"), "move it inside")
        } else if Some(node) != door && !ground.board.is_floor(cell) {
            (format!("\"{name}\" stands in a wall at {cell}"), "move it onto the floor")
        } else if let Some(other) = taken.insert(cell, name) {
            (format!("\"{name}\" stands on \"{other}\" at {cell}"), "move one of them")
        } else {
            return Some(cell);
        };
        problems.push(Problem::error(node, fault, fix));
        None
    };
    let (hero, door) = (hero.and_then(&mut claim), door.and_then(&mut claim));
    // Gathered first, so that a chest that stands badly does not hide the next.
    let chests: Vec<_> = all::<Chest>(graph)
        .map(|(node, chest)| Some((claim(node)?, (node, chest.pin.card()))))
        .collect();
    Places { hero, door, chests: chests.into_iter().collect() }
}

/// Nodes that do not belong in a level as they are.
pub fn check_strays(graph: &Graph, problems: &mut Vec<Problem>) {
    for (handle, node) in graph.pair_iter() {
        let mut refuse =
            |fault: String, fix: &str| problems.push(Problem::error(handle, fault, fix));
        let name = node.name();
        if is_content(node) {
            let fault = format!("\"{name}\" can only come out of a chest");
            refuse(fault, "place a chest instead, and set its Pin");
        }
        if name.ends_with('\\') {
            let fault = format!("the name \"{name}\" ends in a backslash");
            refuse(fault, "rename it, or the saved file will not load");
        }
        if node.lifetime().is_some() && holds_a_part(graph, handle) {
            let fault = format!("\"{name}\" has a Lifetime, and would vanish in mid-play");
            refuse(fault, "set that to None");
        }
        if let Ok(parent) = graph.try_get_node(node.parent())
            && parent.has_script::<Chest>()
            && holds_a_part(graph, handle)
        {
            let fault = format!("\"{name}\" would vanish with \"{}\", its parent", parent.name());
            refuse(fault, "drag it out of the chest in the World Viewer");
        }
    }
}

/// Whether `node`, or one below it, is something that the level cannot lose.
fn holds_a_part(graph: &Graph, node: Handle<Node>) -> bool {
    graph.traverse_iter(node).any(|(_, below)| is_piece(below) || below.cast::<TileMap>().is_some())
}

fn is_content(node: &Node) -> bool {
    node.has_script::<Key>()
        || node.has_script::<Weapon>()
        || node.has_script::<Flask>()
        || node.has_script::<Bomb>()
        || node.has_script::<Enemy>()
}

fn is_piece(node: &Node) -> bool {
    node.has_script::<Level>()
        || node.has_script::<Player>()
        || node.has_script::<Door>()
        || node.has_script::<Chest>()
}
