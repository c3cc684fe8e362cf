//! The nodes that a designer has placed, and the cells that they stand in.

use super::{ground::Ground, prelude::*};
use fyrox::scene::tilemap::TileMap;

/// Scripts on disabled nodes never run, so those are no part of the level.
pub fn enabled(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &Node)> {
    graph.pair_iter().filter(|(_, node)| node.is_globally_enabled())
}

fn placement_of(node: &Node) -> Option<Placement> {
    Kind::of(node).map(|(_, thing)| thing.placement())
}

pub fn is_exit(node: &Node) -> bool {
    matches!(placement_of(node), Some(Placement::Exit { .. }))
}

/// The nodes that have the script called `name`, unless there is none.
pub fn some(
    graph: &Graph,
    name: &str,
    has_it: fn(&Node) -> bool,
    problems: &mut Vec<Problem>,
) -> Option<Vec<Handle<Node>>> {
    let found =
        Vec::from_iter(enabled(graph).filter(|(_, node)| has_it(node)).map(|(handle, _)| handle));
    problems.push(match graph.pair_iter().find(|(_, node)| has_it(node)) {
        _ if !found.is_empty() => return Some(found),
        Some((off, node)) => {
            let fault = format!("\"{}\" is disabled, or its parent is", node.name());
            Problem::error(off, fault, "enable it")
        }
        None => {
            let prefab = format!("add data/prefabs/{}.rgs", name.to_lowercase());
            Problem::error(Handle::NONE, format!("no node has the {name} script"), prefab)
        }
    });
    None
}

/// The same for a script that a level has once.
pub fn the_only(
    graph: &Graph,
    name: &str,
    has_it: fn(&Node) -> bool,
    problems: &mut Vec<Problem>,
) -> Option<Handle<Node>> {
    let found = some(graph, name, has_it, problems)?;
    let (count, last) = (found.len(), *found.last()?);
    if count > 1 {
        let fault =
            format!("{count} nodes have the {name} script, \"{}\" among them", graph[last].name());
        problems.push(Problem::error(last, fault, "remove all but one"));
    }
    (count == 1).then_some(last)
}

/// The hero's cell, and each thing's place. Either is none if a node of it stands badly.
pub fn locate(
    graph: &Graph,
    ground: &Ground,
    hero: Option<Handle<Node>>,
    problems: &mut Vec<Problem>,
) -> (Option<Cell>, Option<BTreeMap<Place, Handle<Node>>>) {
    let mut taken = BTreeMap::new();
    let mut claim = |handle: Handle<Node>| {
        let (node, name) = (&graph[handle], graph[handle].name());
        let layer = Kind::of(node).map_or(Layer::Standing, |(_, thing)| thing.layer());
        let world = node.global_position().xy();
        let cell = ground.origin.cell_at(world);
        let is_centred =
            (ground.origin.middle_of(cell) - world).iter().all(|offset| offset.abs() < 0.01);
        let (fault, fix) = if !is_centred {
            (format!("\"{name}\" is off the grid near {cell}"), "move it to the middle of a cell")
        } else if !node.global_visibility() {
            (format!("\"{name}\" at {cell} is hidden, or its parent is"), "turn its Visibility on")
        } else if !ground.board.contains(cell) {
            (format!("\"{name}\" is outside the room at {cell}"), "move it inside")
        } else if !is_exit(node) && !ground.board.is_floor(cell) {
            (format!("\"{name}\" stands in a wall at {cell}"), "move it onto the floor")
        } else if let Some(other) = taken.insert((cell, layer), name) {
            (format!("\"{name}\" stands on \"{other}\" at {cell}"), "move one of them")
        } else {
            return Some(((cell, layer), handle));
        };
        problems.push(Problem::error(handle, fault, fix));
        None
    };
    let hero = hero.and_then(&mut claim).map(|((cell, _), _)| cell);
    let is_placed =
        |node: &Node| matches!(placement_of(node), Some(Placement::Free | Placement::Container(_)));
    let all = |is_it: fn(&Node) -> bool| {
        enabled(graph).filter(move |(_, node)| is_it(node)).map(|(handle, _)| handle)
    };
    // Gathered first, so that a thing that stands badly does not hide the next.
    let things = Vec::from_iter(all(is_exit).chain(all(is_placed)).map(claim));
    (hero, things.into_iter().collect())
}

/// Nodes that do not belong in a level as they are.
pub fn check_strays(graph: &Graph, problems: &mut Vec<Problem>) {
    for (handle, node) in graph.pair_iter() {
        let name = format!("\"{}\"", node.name());
        let mut refuse = |fault, fix: &str| problems.push(Problem::error(handle, fault, fix));
        if placement_of(node) == Some(Placement::InAChest) {
            let fix = "place a chest instead, and set its Pin";
            refuse(format!("{name} can only come out of a chest"), fix);
        }
        if Kind::all().filter_map(|kind| (kind.on)(node)).count() > 1 {
            refuse(format!("{name} has the scripts of two things"), "give each a node of its own");
        }
        if node.name().ends_with('\\') {
            let fix = "rename it, or the saved file will not load";
            refuse(format!("the name {name} ends in a backslash"), fix);
        }
        if node.lifetime().is_some() && holds_a_part(graph, handle) {
            refuse(
                format!("{name} has a Lifetime, and would vanish in mid-play"),
                "set that to None",
            );
        }
        if let Ok(parent) = graph.try_get_node(node.parent())
            && let Some((kind, _)) = Kind::of(parent).filter(|_| !is_exit(parent))
            && holds_a_part(graph, handle)
        {
            let fault = format!("{name} would vanish with \"{}\", its parent", parent.name());
            refuse(fault, &format!("drag it out of the {} in the World Viewer", kind.name));
        }
    }
}

/// Whether `node`, or one below it, is something that the level cannot lose.
fn holds_a_part(graph: &Graph, node: Handle<Node>) -> bool {
    graph.traverse_iter(node).any(|(_, below)| {
        let is_placed = placement_of(below).is_some_and(|it| it != Placement::InAChest);
        is_placed
            || below.has_script::<Level>()
            || below.has_script::<Player>()
            || below.cast::<TileMap>().is_some()
    })
}
