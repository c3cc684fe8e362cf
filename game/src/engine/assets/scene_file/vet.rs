//! Finds the damage that the engine would load in silence, or answer with a crash.

use super::{outline::Region, values::check_values};
use fyrox::{
    core::{TypeUuidProvider, Uuid, visitor::prelude::*},
    graph::SceneGraph,
    material::shader::Shader,
    resource::model::Model,
    scene::graph::Graph,
    script::{Script, constructor::ScriptConstructorContainer},
};

/// Nodes within nodes. The engine walks them recursively.
const DEEPEST_NODE: usize = 200;
const CONFLICT_MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];
/// The engine's own bookkeeping, which loading may change.
const IGNORED_FIELDS: [&str; 2] = ["Flags", "Initialized"];

/// Checks a file in Fyrox's text format, and returns its outline.
pub fn vet<'a>(text: &'a str, known: &ScriptConstructorContainer) -> Result<Region<'a>, String> {
    let is_marker = |line: &str| CONFLICT_MARKERS.iter().any(|marker| line.starts_with(marker));
    if let Some((line, _)) = (1..).zip(text.lines()).find(|(_, line)| is_marker(line)) {
        return Err(format!("line {line}: a merge conflict is not resolved; keep one side of it"));
    }
    let root = Region::parse(text)?;
    check_lists(&root)?;
    check_values(&root)?;
    check_what_is_held(&root)?;
    if let Some(graph) = graph_in(&root) {
        check_graph(graph, records_in(&root))?;
        check_tree(graph, records_in(&root))?;
    }
    nodes_in(&root).flatten().try_for_each(|node| check_scripts(node, known))?;
    Ok(root)
}

fn graph_in<'r, 'a>(file: &'r Region<'a>) -> Option<&'r Region<'a>> {
    file.child("Scene")?.child("Graph")
}

fn records_in<'r, 'a>(file: &'r Region<'a>) -> &'r [Region<'a>] {
    let records = graph_in(file).and_then(|graph| graph.child("Pool")?.child("Records"));
    records.map_or(&[], |records| &records.children)
}

/// By their index in the graph.
pub fn nodes_in<'r, 'a>(file: &'r Region<'a>) -> impl Iterator<Item = Option<&'r Region<'a>>> {
    records_in(file).iter().map(node_in)
}

/// With their slots, less the empty ones.
fn scripts_of<'r, 'a>(node: &'r Region<'a>) -> impl Iterator<Item = (usize, &'r Region<'a>)> {
    let slots = node.child("Scripts").into_iter().flat_map(|list| &list.children).enumerate();
    slots.filter(|(_, slot)| script_id(slot) != Some(Uuid::nil()))
}

fn script_id(slot: &Region) -> Option<Uuid> {
    slot.field("TypeUuid", "uuid")?.parse().ok()
}

/// The part of a node that all kinds have, each at its own depth. None for a vacant record.
fn node_in<'r, 'a>(record: &'r Region<'a>) -> Option<&'r Region<'a>> {
    record.holder_of("InstanceId").filter(|_| is_taken(record))
}

fn is_taken(record: &Region) -> bool {
    record.child("Payload").is_some_and(holds_something)
}

fn holds_something(option: &Region) -> bool {
    option.field("IsSome", "u8").and_then(|it| it.parse::<u8>().ok()).is_some_and(|it| it > 0)
}

/// Whether it is the top node of a prefab's instance.
pub fn is_an_instance(node: &Region) -> bool {
    node.field("IsResourceInstance", "bool") == Some("true")
}

pub fn prefab_of(node: &Region) -> Option<Uuid> {
    let prefab = node.child("Resource").filter(|it| holds_something(it))?.child("Data")?;
    prefab.field("Uuid", "uuid")?.parse().ok()
}

pub fn node_name<'a>(node: &Region<'a>) -> &'a str {
    node.field("Name", "str").unwrap_or("a node")
}

fn check_lists(region: &Region) -> Result<(), String> {
    let fields = region.fields.iter().map(|&(name, _)| name);
    let names = fields.chain(region.children.iter().map(|child| child.name));
    let items =
        names.filter(|name| name.trim_start_matches("Item").parse::<usize>().is_ok()).count();
    let stated = region.number("Length").or(region.number("Count")).unwrap_or(items);
    if stated != items {
        let name = region.name;
        return region.fault(format!(
            "the list {name} says that it has {stated} items, and has {items}; correct the number"
        ));
    }
    region.children.iter().try_for_each(check_lists)
}

/// The engine finds these by their names, and this file by their places.
fn check_order(list: &Region) -> Result<(), String> {
    let mut items = list.children.iter().enumerate();
    let stray = items.find(|(index, item)| item.name != format!("Item{index}"));
    if stray.is_some() || list.number("Length").is_some_and(|it| it != list.children.len()) {
        let name = list.name;
        return list.fault(format!("the list {name} is out of order; restore an earlier copy"));
    }
    Ok(())
}

/// The engine puts a new node in a record that the pool lists as free, without looking.
fn check_pool(pool: &Region, records: &[Region]) -> Result<(), String> {
    let Some(list) = pool.child("FreeStack") else { return Ok(()) };
    let mut is_free = Vec::from_iter(records.iter().map(|record| !is_taken(record)));
    for (_, typed) in list.fields.iter().filter(|(name, _)| name.starts_with("Item")) {
        let index = typed.split_once(':').and_then(|(_, it)| it.trim().parse::<usize>().ok());
        if !index.and_then(|index| is_free.get_mut(index)).is_some_and(std::mem::take) {
            return list.fault("a place is listed as free that is not; restore an earlier copy");
        }
    }
    Ok(())
}

/// What the engine takes for granted of a scene's graph, besides its tree.
fn check_graph(graph: &Region, records: &[Region]) -> Result<(), String> {
    if let Some(pool) = graph.child("Pool") {
        pool.child("Records").into_iter().try_for_each(check_order)?;
        check_pool(pool, records)?;
    }
    if let Some(record) = records.iter().find(|record| record.count_of("InstanceId") > 1) {
        return record.fault("two nodes are in the place of one; restore an earlier copy");
    }
    for node in records.iter().filter_map(node_in) {
        ["Children", "Scripts"].iter().filter_map(|it| node.child(it)).try_for_each(check_order)?;
        if is_an_instance(node) && prefab_of(node).is_none() {
            let name = node_name(node);
            return node.fault(format!("{name} has lost its prefab; restore an earlier copy"));
        }
    }
    let sound = graph.child("SoundContext").and_then(|it| it.child("Native")?.child("State"));
    match sound.filter(|state| !holds_something(state)) {
        Some(state) => state.fault("its sound settings are missing; restore an earlier copy"),
        None => Ok(()),
    }
}

/// A shader is code, and only the game's own may run. A prefab that is held has no root.
fn check_what_is_held(region: &Region) -> Result<(), String> {
    if script_id(region) == Some(<Shader as TypeUuidProvider>::type_uuid()) {
        return region.fault(
            "it holds a shader of its own; use data/shaders/pixel.shader, or a standard one",
        );
    }
    if script_id(region) == Some(<Model as TypeUuidProvider>::type_uuid()) {
        return region.fault("it holds a prefab within itself; give that a file of its own");
    }
    region.children.iter().try_for_each(check_what_is_held)
}

/// Each node must hang from the root in exactly one place.
fn check_tree(graph: &Region, records: &[Region]) -> Result<(), String> {
    let mut unseen: Vec<_> = records.iter().map(node_in).collect();
    // A handle of generation 0 leads nowhere.
    let key = |handle: &Region| {
        handle.number("Index").zip(handle.number("Generation").filter(|&it| it > 0))
    };
    let parent_of = |node: &Region| node.child("Parent").and_then(key);
    let mut pending = Vec::from_iter(graph.child("Root").map(|root| (root, None, 1)));
    while let Some((handle, parent, depth)) = pending.pop() {
        let own = key(handle);
        let is_current = |&(index, generation): &(usize, usize)| {
            records.get(index).is_some_and(|record| record.number("Generation") == Some(generation))
        };
        let node = own.filter(is_current).and_then(|(index, _)| unseen[index].take());
        let names_its_parent = |node: &&Region| parent.is_none() || parent_of(node) == parent;
        let Some(node) = node.filter(names_its_parent) else {
            return handle.fault("a node is missing, or has two parents; restore an earlier copy");
        };
        if depth > DEEPEST_NODE {
            return node.fault(format!("nodes are nested more than {DEEPEST_NODE} deep"));
        }
        let children = node.child("Children").into_iter().flat_map(|list| &list.children);
        pending.extend(children.map(|child| (child, own, depth + 1)));
    }
    if let Some(orphan) = unseen.into_iter().flatten().next() {
        let name = node_name(orphan);
        return orphan
            .fault(format!("{name} is in no node's list of children; restore an earlier copy"));
    }
    let root = graph.child("Root").and_then(|root| node_in(records.get(root.number("Index")?)?));
    match root.filter(|root| parent_of(root).is_some()) {
        Some(root) => root.fault("the root has a parent; restore an earlier copy"),
        None => Ok(()),
    }
}

fn check_scripts(node: &Region, known: &ScriptConstructorContainer) -> Result<(), String> {
    let is_known = |slot| script_id(slot).is_some_and(|id| known.map().contains_key(&id));
    let Some((_, slot)) = scripts_of(node).find(|&(_, slot)| !is_known(slot)) else {
        return Ok(());
    };
    let advice = "use the version that made the level";
    slot.fault(format!("{} has a script that this game does not know; {advice}", node_name(node)))
}

/// The engine drops a script or a field that it cannot read, and says nothing. So each script of
/// `graph`, which was loaded from `file`, is written out again, and must say all that the file said.
pub fn check_nothing_is_lost(file: &Region, graph: &Graph) -> Result<(), String> {
    for (index, node) in (0..).zip(nodes_in(file)) {
        let Some(node) = node else { continue };
        let loaded = graph.try_get_node(graph.handle_from_index(index)).ok();
        for (slot, saved) in scripts_of(node) {
            let written =
                loaded.and_then(|loaded| loaded.script(slot)).and_then(write).unwrap_or_default();
            let lost = match Region::parse(&written) {
                Ok(written) => first_difference(saved, &written),
                Err(_) => Some((saved.line, "the script")),
            };
            if let Some((line, what)) = lost {
                let name = node_name(node);
                return Err(format!(
                    "line {line}: this game cannot read {what} of {name}; correct it, or use the version that made the level"
                ));
            }
        }
    }
    Ok(())
}

fn write(script: &Script) -> Option<String> {
    let mut visitor = Visitor::new();
    script.clone().visit("ScriptData", &mut visitor).ok()?;
    Some(visitor.save_ascii_to_string())
}

/// The line and name of the first thing within `saved` that `written` lacks or has otherwise.
fn first_difference<'a>(saved: &Region<'a>, written: &Region) -> Option<(usize, &'a str)> {
    let plain = |typed: &str| typed.replace(' ', "");
    saved.children.iter().find_map(|saved| {
        let Some(written) = written.child(saved.name) else {
            return Some((saved.line, saved.name));
        };
        let is_kept = |name: &str, value: &str| {
            written.fields.iter().any(|&(other, kept)| other == name && plain(kept) == plain(value))
        };
        let mut fields = saved.fields.iter().filter(|(name, _)| !IGNORED_FIELDS.contains(name));
        let lost = fields.find(|(name, value)| !is_kept(name, value));
        let lost =
            lost.map(|&(name, _)| (saved.line, if name == "Value" { saved.name } else { name }));
        lost.or_else(|| first_difference(saved, written))
    })
}
