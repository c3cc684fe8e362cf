//! Which node stands in which cell, and the terms that the level is played on.

use super::prelude::*;

/// Sorts in reading order, which keeps ticks the same from run to run.
pub type Place = (Cell, Layer);

#[derive(Clone, Copy, Debug)]
pub struct Occupant {
    pub kind: &'static Kind,
    pub node: Handle<Node>,
    /// As of the last time that it was called.
    pub blocks: bool,
    pub link: Option<Link>,
}

/// A level in play, less its hero and its clock.
#[derive(Clone, Debug)]
pub struct Room {
    pub board: Arc<Board>,
    pub origin: Origin,
    pub difficulty: Difficulty,
    pub keys_needed: u32,
    pub tuning: Tuning,
    pub labels: Labels,
    pub prefabs: Prefabs,
    pub occupants: BTreeMap<Place, Occupant>,
    /// For each circuit, whether each of its switches is on.
    pub switches: BTreeMap<u32, Vec<bool>>,
}

impl Room {
    /// Makes the thing on `node` a part of the room.
    pub fn add(&mut self, cell: Cell, node: Handle<Node>, graph: &Graph) -> Option<Place> {
        let (kind, thing) = Kind::of(graph.try_get_node(node).ok()?)?;
        let place = (cell, thing.layer());
        self.occupants
            .insert(place, Occupant { kind, node, blocks: thing.blocks(), link: thing.link() });
        Some(place)
    }

    /// The places in `cell` that are taken, the lower first.
    pub fn places_in(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Place> {
        let layers = (cell, Layer::Floor)..=(cell, Layer::Standing);
        self.occupants.range(layers).map(|(&place, _)| place)
    }

    /// Whether the hero could step into `cell`.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.board.is_floor(cell)
            && !self.places_in(cell).any(|place| self.occupants[&place].blocks)
    }

    pub fn linked(&self, link: Link) -> impl Iterator<Item = Cell> {
        self.occupants
            .iter()
            .filter(move |(_, it)| it.link == Some(link))
            .map(|(&(cell, _), _)| cell)
    }

    /// In reading order.
    pub fn things<'a>(&self, graph: &'a Graph) -> impl Iterator<Item = (Place, &'a dyn Thing)> {
        self.occupants.iter().filter_map(|(&place, it)| {
            Some((place, (it.kind.on)(graph.try_get_node(it.node).ok()?)?))
        })
    }

    pub fn see(&self, place: Place, graph: &Graph, hero: &Hero) -> Option<Seen> {
        let &Occupant { kind, node, blocks, link } = self.occupants.get(&place)?;
        let sight = (kind.on)(graph.try_get_node(node).ok()?)?.sight(self, hero);
        Some(Seen { kind: kind.name, cell: place.0, layer: place.1, blocks, link, sight })
    }
}
