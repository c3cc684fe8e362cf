//! What joins things across a room: circuits, and pairs of portals.

use super::prelude::*;

/// Things with the same number belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    /// It is on or off, in this circuit.
    Switch(u32),
    /// It follows the switches of this circuit.
    Gate(u32),
    /// It leads to the one other of this pair.
    Portal(u32),
}

impl Link {
    /// The circuit of what has not been wired yet.
    pub const LOOSE: u32 = 0;

    pub fn is_loose(self) -> bool {
        matches!(self, Self::Switch(Self::LOOSE) | Self::Gate(Self::LOOSE))
    }

    /// What it must have at its other end.
    pub fn counterpart(self) -> Self {
        match self {
            Self::Switch(circuit) => Self::Gate(circuit),
            Self::Gate(circuit) => Self::Switch(circuit),
            Self::Portal(_) => self,
        }
    }
}

/// From each portal among `things` to the other of its pair.
pub fn portals(things: impl IntoIterator<Item = (Cell, Option<Link>)>) -> BTreeMap<Cell, Cell> {
    let (mut waiting, mut ways) = (BTreeMap::new(), BTreeMap::new());
    for (cell, link) in things {
        if let Some(Link::Portal(pair)) = link
            && let Some(other) = waiting.insert(pair, cell)
        {
            ways.extend([(cell, other), (other, cell)]);
        }
    }
    ways
}
