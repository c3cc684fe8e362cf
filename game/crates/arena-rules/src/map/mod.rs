//! The ground of a match, and the places on it.

mod camps;
mod canvas;
mod generate;
mod landmarks;
mod plan;
mod scenery;
mod tidy;
mod walks;

use crate::prelude::*;
use canvas::{Canvas, along, between, tenths, turned};
use plan::{LAIR, PLAZA, Plan, RAMPART};
use tidy::tidy;
use walks::Walks;

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    Grass,
    Dirt,
    Paving,
    Rock,
    Wall,
    Tree,
}

impl Tile {
    /// Whether it blocks walking, shots and sight.
    pub const fn is_obstacle(self) -> bool {
        matches!(self, Self::Rock | Self::Wall | Self::Tree)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Size {
    Small,
    Medium,
    Large,
}

impl Size {
    /// From the smallest.
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];
}

/// The character of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    /// Meadows between groves, with a few ruins.
    Wilds,
    /// The rings and gates of a fallen city.
    Citadel,
}

impl Layout {
    pub const ALL: [Self; 2] = [Self::Wilds, Self::Citadel];
}

/// Where creatures of one kind live.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camp {
    pub at: Cell,
    pub kind: CreatureKind,
    /// From 0 at the teams' starts to 100 at the centre.
    pub depth: u8,
}

/// A square of tiles whose edge is all obstacles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// In cells.
    pub side: i32,
    /// Row by row.
    pub tiles: Vec<Tile>,
    /// Where each team starts and returns.
    pub starts: Vec<Cell>,
    pub bonfire: Cell,
    pub smithies: Vec<Cell>,
    /// Where each boss lives. One is the Stag's.
    pub lairs: Vec<(BossKind, Cell)>,
    pub camps: Vec<Camp>,
}

impl Map {
    /// In cells. Sums of places on such a map cannot overflow.
    pub const LARGEST_SIDE: i32 = 512;

    /// Outside the map all is rock.
    pub fn tile(&self, cell: Cell) -> Tile {
        cell.index(self.side).map_or(Tile::Rock, |index| self.tiles[index])
    }
}
