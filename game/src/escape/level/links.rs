//! The switches, gates and portals of a scene, and whether each has its other end.

use super::{placement::enabled, prelude::*};

pub fn of(node: &Node) -> Option<Link> {
    Kind::of(node)?.1.link()
}

pub fn all(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, Link)> {
    enabled(graph).filter_map(|(handle, node)| Some((handle, of(node)?)))
}

pub fn check(graph: &Graph, problems: &mut Vec<Problem>) {
    let mut ends = BTreeMap::<Link, Vec<Handle<Node>>>::new();
    all(graph).for_each(|(node, link)| ends.entry(link).or_default().push(node));
    for (&link, nodes) in &ends {
        let is_wired = !link.is_loose() && ends.contains_key(&link.counterpart());
        let (node, fix) = (nodes[nodes.len() - 1], "join them with the Wire tool");
        let name = graph[node].name();
        problems.extend(match link {
            Link::Portal(pair) if nodes.len() != 2 => {
                let fault = format!("the portals' Pair {pair} has {}, and needs 2", nodes.len());
                Some(Problem::error(node, fault, "place another, or change a Pair"))
            }
            Link::Switch(_) if !is_wired => {
                Some(Problem::error(node, format!("\"{name}\" works no gate"), fix))
            }
            Link::Gate(_) if !is_wired => {
                Some(Problem::error(node, format!("\"{name}\" has no plate or lever"), fix))
            }
            _ => None,
        });
    }
}
