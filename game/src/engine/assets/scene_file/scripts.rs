//! The engine drops a script or a field that it cannot read, and says nothing. So each loaded
//! script is written out again, and must say all that the file said.

use super::{
    outline::Region,
    vet::{node_name, nodes_in, scripts_of},
};
use fyrox::{core::visitor::prelude::*, graph::SceneGraph, scene::graph::Graph, script::Script};

/// The engine's own bookkeeping, which loading may change.
const IGNORED_FIELDS: [&str; 2] = ["Flags", "Initialized"];

/// `graph` was loaded from `file`.
pub fn check_nothing_is_lost(file: &Region, graph: &Graph) -> Result<(), String> {
    for (index, node) in (0..).zip(nodes_in(file)).filter_map(|(index, node)| Some((index, node?)))
    {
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
        let is_kept = |&&(name, value): &&(&str, &str)| {
            IGNORED_FIELDS.contains(&name)
                || written
                    .fields
                    .iter()
                    .any(|&(other, kept)| other == name && plain(kept) == plain(value))
        };
        let lost = saved.fields.iter().find(|field| !is_kept(field));
        let lost =
            lost.map(|&(name, _)| (saved.line, if name == "Value" { saved.name } else { name }));
        lost.or_else(|| first_difference(saved, written))
    })
}
