//! The wires between switches and gates, for the editor to draw and to make.

use super::Change;
use crate::escape::{level::links, rules::prelude::*};

/// The field in which a switch or a gate keeps its number.
const FIELD: &str = "circuit";

/// Whether `node` is a switch or a gate.
pub fn is_an_end(node: &Node) -> bool {
    matches!(links::of(node), Some(Link::Switch(_) | Link::Gate(_)))
}

/// The two ends of each wire, and of each pair of portals.
pub fn wires(graph: &Graph) -> Vec<[Handle<Node>; 2]> {
    let links = Vec::from_iter(links::all(graph).filter(|(_, link)| !link.is_loose()));
    let to_later_ones = |(index, &(one, link)): (usize, &(Handle<Node>, Link))| {
        let others = links[index + 1..].iter().filter(move |it| it.1 == link.counterpart());
        others.map(move |&(other, _)| [one, other])
    };
    links.iter().enumerate().flat_map(to_later_ones).collect()
}

/// The circuits to give a switch and a gate, in either order, to wire them together. If they are so
/// already, the switch comes loose. None if `ends` are not one of each.
pub fn rewire(graph: &Graph, ends: [Handle<Node>; 2]) -> Option<Vec<(Handle<Node>, u32)>> {
    let mut ends = [0, 1].map(|end| links::all(graph).find(|it| it.0 == ends[end]));
    ends.sort_by_key(|end| end.map(|(_, link)| link));
    let [Some((switch, Link::Switch(own))), Some((gate, Link::Gate(wanted)))] = ends else {
        return None;
    };
    let is_used = |&number: &u32| {
        links::all(graph)
            .any(|(_, link)| [Link::Switch(number), Link::Gate(number)].contains(&link))
    };
    Some(match (own, wanted) {
        (Link::LOOSE, Link::LOOSE) => {
            let unused = (1..).find(|number| !is_used(number))?;
            vec![(switch, unused), (gate, unused)]
        }
        (_, Link::LOOSE) => vec![(gate, own)],
        _ if own == wanted => vec![(switch, Link::LOOSE)],
        _ => vec![(switch, wanted)],
    })
}

/// Gives a switch or a gate this `circuit`, and returns the one that it had.
pub fn swap_circuit(node: &mut Node, circuit: u32) -> Option<u32> {
    let (kind, thing) = Kind::of(node)?;
    let (Link::Switch(old) | Link::Gate(old)) = thing.link()? else { return None };
    let change = Placed {
        kind: kind.name.into(),
        cell: Cell::default(),
        fields: [(FIELD.into(), circuit.into())].into(),
    };
    change.apply((kind.on_mut)(node)?).then_some(old)
}

impl Change {
    /// Of a switch or a gate.
    pub fn circuit(node: Handle<Node>, mut circuit: u32) -> Self {
        Self::new(node, move |node| swap_circuit(node, circuit).map(|old| circuit = old))
    }
}
