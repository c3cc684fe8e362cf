//! Which node stands in which cell, and the terms that the level is played on.

use super::{prelude::*, store::ThingStore};

/// Sorts in reading order, which keeps ticks the same from run to run.
pub type Place = (Cell, Layer);

#[derive(Clone, Copy, Debug)]
pub struct Occupant {
    pub kind: &'static Kind,
    pub node: Handle<Node>,
    pub layer: Layer,
    /// These three are as of the last time that it was called.
    pub blocks: bool,
    pub is_idle: bool,
    pub danger: Option<Danger>,
    pub link: Option<Link>,
}

impl Occupant {
    pub fn new(kind: &'static Kind, node: Handle<Node>, thing: &dyn Thing) -> Self {
        let (blocks, is_idle, danger) = (thing.blocks(), thing.is_idle(), thing.danger());
        Self { kind, node, layer: thing.layer(), blocks, is_idle, danger, link: thing.link() }
    }

    /// The thing on `node`, if it is one.
    pub fn on(node: Handle<Node>, graph: &Graph) -> Option<Self> {
        let (kind, thing) = Kind::of(graph.try_get_node(node).ok()?)?;
        Some(Self::new(kind, node, thing))
    }
}

/// A level in play, less its hero and its clock.
#[derive(Clone, Debug)]
pub struct Room {
    pub board: Arc<Board>,
    pub origin: Origin,
    pub difficulty: Difficulty,
    pub tuning: Tuning,
    pub labels: Labels,
    pub prefabs: Prefabs,
    pub occupants: BTreeMap<Place, Occupant>,
    /// For each circuit, whether each of its switches is on.
    pub switches: BTreeMap<u32, Vec<bool>>,
    /// Only in the Descent.
    pub gear: Option<Gear>,
    /// The cells that things have left in this tick.
    pub vacated: Vec<Cell>,
}

impl Room {
    /// An empty one, on normal.
    pub fn new(board: Arc<Board>, tuning: Tuning) -> Self {
        let (origin, difficulty, prefabs, occupants, switches, gear, vacated) = Default::default();
        let labels = Labels::PLAIN;
        Self {
            board,
            origin,
            difficulty,
            tuning,
            labels,
            prefabs,
            occupants,
            switches,
            gear,
            vacated,
        }
    }

    pub fn add(&mut self, cell: Cell, occupant: Occupant) {
        self.occupants.insert((cell, occupant.layer), occupant);
    }

    /// The places in `cell` that are taken, the lower first.
    pub fn places_in(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Place> {
        let layers = (cell, Layer::Floor)..=(cell, Layer::Standing);
        self.occupants.range(layers).map(|(&place, _)| place)
    }

    pub fn standing_in(&self, cell: Cell) -> Option<&Occupant> {
        self.occupants.get(&(cell, Layer::Standing))
    }

    /// Of the closed chests in the eight cells around `cell`.
    pub fn danger_around(&self, cell: Cell) -> Danger {
        cell.around().filter_map(|near| self.standing_in(near)?.danger).sum()
    }

    /// Whether the hero could step into `cell`.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.board.is_floor(cell)
            && !self.places_in(cell).any(|place| self.occupants[&place].blocks)
    }

    /// From each portal to the other of its pair.
    pub fn portals(&self) -> BTreeMap<Cell, Cell> {
        super::link::portals(self.occupants.iter().map(|(&(cell, _), it)| (cell, it.link)))
    }

    /// In reading order.
    pub fn things<'a>(
        &self,
        store: &'a dyn ThingStore,
    ) -> impl Iterator<Item = (Place, &'a dyn Thing)> {
        self.occupants.iter().filter_map(|(&place, it)| Some((place, store.thing(it)?)))
    }

    pub fn see(&self, place: Place, store: &dyn ThingStore, hero: &Hero) -> Option<Seen> {
        let occupant @ &Occupant { kind, layer, blocks, link, .. } = self.occupants.get(&place)?;
        let sight = store.thing(occupant)?.sight(place.0, self, hero);
        Some(Seen { kind: kind.name, cell: place.0, layer, blocks, link, sight })
    }
}
