//! Finds the damage that the engine would load in silence, or answer with a crash.

use super::outline::Region;
use fyrox::{core::Uuid, script::constructor::ScriptConstructorContainer};

/// Nodes within nodes. The engine walks them recursively.
const DEEPEST_NODE: usize = 200;
const CONFLICT_MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];

/// Checks a file in Fyrox's text format, and returns its outline.
pub fn vet<'a>(text: &'a str, known: &ScriptConstructorContainer) -> Result<Region<'a>, String> {
    let is_marker = |line: &str| CONFLICT_MARKERS.iter().any(|marker| line.starts_with(marker));
    if let Some(index) = text.lines().position(is_marker) {
        return Err(format!(
            "line {}: a merge conflict is not resolved; keep one side of it",
            index + 1
        ));
    }
    let root = Region::parse(text)?;
    check_lists(&root)?;
    check_numbers(&root)?;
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
pub fn nodes_in<'r, 'a>(file: &'r Region<'a>) -> impl Iterator<Item = Option<&'r Region<'a>>> {
    records_in(file).iter().map(node_in)
}

/// With their slots, less the empty ones.
pub fn scripts_of<'r, 'a>(node: &'r Region<'a>) -> impl Iterator<Item = (usize, &'r Region<'a>)> {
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

pub fn node_name<'a>(node: &Region<'a>) -> &'a str {
    node.field("Name", "str").unwrap_or("a node")
}

fn check_lists(region: &Region) -> Result<(), String> {
    let names = region
        .fields
        .iter()
        .map(|&(name, _)| name)
        .chain(region.children.iter().map(|child| child.name));
    let items =
        names.filter(|name| name.trim_start_matches("Item").parse::<usize>().is_ok()).count();
    if let Some(stated) =
        region.number("Length").or(region.number("Count")).filter(|&stated| stated != items)
    {
        let Region { name, line, .. } = region;
        return Err(format!(
            "line {line}: the list {name} says that it has {stated} items, and has {items}; correct the number"
        ));
    }
    region.children.iter().try_for_each(check_lists)
}

fn check_numbers(region: &Region) -> Result<(), String> {
    let mut numbers = region.fields.iter().filter_map(|(_, typed)| typed.strip_prefix("u32:"));
    if let Some(value) = numbers.find(|value| value.trim().parse::<u32>().is_err()) {
        return Err(format!(
            "line {}: {value} is no whole number of 0 or more; correct it",
            region.line
        ));
    }
    region.children.iter().try_for_each(check_numbers)
}

/// Each node must hang from the root in exactly one place.
fn check_tree(graph: &Region, records: &[Region]) -> Result<(), String> {
    let mut unseen: Vec<_> = records.iter().map(node_in).collect();
    let mut pending = Vec::from_iter(graph.child("Root").map(|root| (root, None, 1)));
    while let Some((handle, parent, depth)) = pending.pop() {
        let index = handle.number("Index");
        let is_current = |&index: &usize| {
            records
                .get(index)
                .is_some_and(|record| record.number("Generation") == handle.number("Generation"))
        };
        let node = index.filter(is_current).and_then(|index| unseen[index].take());
        let names_its_parent = |node: &&Region| {
            parent.is_none() || node.child("Parent").and_then(|up| up.number("Index")) == parent
        };
        let Some(node) = node.filter(names_its_parent) else {
            return Err(format!(
                "line {}: a node is missing, or has two parents; restore an earlier copy",
                handle.line
            ));
        };
        if depth > DEEPEST_NODE {
            return Err(format!(
                "line {}: nodes are nested more than {DEEPEST_NODE} deep",
                node.line
            ));
        }
        let children = node.child("Children").into_iter().flat_map(|list| &list.children);
        pending.extend(children.map(|child| (child, index, depth + 1)));
    }
    unseen.into_iter().flatten().next().map_or(Ok(()), |orphan| {
        Err(format!(
            "line {}: {} is in no node's list of children; restore an earlier copy",
            orphan.line,
            node_name(orphan)
        ))
    })
}

fn check_scripts(node: &Region, known: &ScriptConstructorContainer) -> Result<(), String> {
    let is_known = |slot| script_id(slot).is_some_and(|id| known.map().contains_key(&id));
    scripts_of(node).find(|&(_, slot)| !is_known(slot)).map_or(Ok(()), |(_, slot)| {
let (line, name) = (slot.line, node_name(node));
Err(format!("line {line}: {name} has a script that this game does not know; use the version that made the level"))
})
}
