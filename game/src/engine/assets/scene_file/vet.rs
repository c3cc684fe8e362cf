//! Finds the damage that the engine would load in silence, or answer with a crash.

use super::outline::Region;
use fyrox::{
    core::{TypeUuidProvider, Uuid, visitor::prelude::*},
    graph::SceneGraph,
    material::shader::Shader,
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
    check_numbers(&root)?;
    check_for_shaders(&root)?;
    if let Some(graph) = graph_in(&root) {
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
fn nodes_in<'r, 'a>(file: &'r Region<'a>) -> impl Iterator<Item = Option<&'r Region<'a>>> {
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
    record.holder_of("InstanceId")
}

fn node_name<'a>(node: &Region<'a>) -> &'a str {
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

fn check_numbers(region: &Region) -> Result<(), String> {
    let mut numbers = region.fields.iter().filter_map(|(_, typed)| typed.strip_prefix("u32:"));
    if let Some(value) = numbers.find(|value| value.trim().parse::<u32>().is_err()) {
        return region.fault(format!("{value} is no whole number of 0 or more; correct it"));
    }
    region.children.iter().try_for_each(check_numbers)
}

/// A shader is code, and only the game's own may run.
fn check_for_shaders(region: &Region) -> Result<(), String> {
    if script_id(region) == Some(<Shader as TypeUuidProvider>::type_uuid()) {
        return region.fault(
            "it holds a shader of its own; use data/shaders/pixel.shader, or a standard one",
        );
    }
    region.children.iter().try_for_each(check_for_shaders)
}

/// Each node must hang from the root in exactly one place.
fn check_tree(graph: &Region, records: &[Region]) -> Result<(), String> {
    let mut unseen: Vec<_> = records.iter().map(node_in).collect();
    let mut pending = Vec::from_iter(graph.child("Root").map(|root| (root, None, 1)));
    while let Some((handle, parent, depth)) = pending.pop() {
        let index = handle.number("Index");
        let is_current = |&index: &usize| {
            let generation = handle.number("Generation");
            records.get(index).is_some_and(|record| record.number("Generation") == generation)
        };
        let node = index.filter(is_current).and_then(|index| unseen[index].take());
        let names_its_parent = |node: &&Region| {
            parent.is_none() || node.child("Parent").and_then(|up| up.number("Index")) == parent
        };
        let Some(node) = node.filter(names_its_parent) else {
            return handle.fault("a node is missing, or has two parents; restore an earlier copy");
        };
        if depth > DEEPEST_NODE {
            return node.fault(format!("nodes are nested more than {DEEPEST_NODE} deep"));
        }
        let children = node.child("Children").into_iter().flat_map(|list| &list.children);
        pending.extend(children.map(|child| (child, index, depth + 1)));
    }
    let Some(orphan) = unseen.into_iter().flatten().next() else { return Ok(()) };
    let name = node_name(orphan);
    orphan.fault(format!("{name} is in no node's list of children; restore an earlier copy"))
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
