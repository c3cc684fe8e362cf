//! The panel's tools.

use crate::prelude::*;
/// What a click in the scene does.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::AsRefStr)]
pub enum Tool {
    Move,
    Wall,
    Floor,
    Erase,
    Wire,
    Place(Piece),
}

impl Tool {
    /// Those that place come from the game's own list of things.
    pub fn all() -> Vec<Self> {
        let pieces = Piece::palette().into_iter().chain([Piece::Prop]);
        let own = [Self::Move, Self::Wall, Self::Floor, Self::Erase, Self::Wire];
        own.into_iter().chain(pieces.map(Self::Place)).collect()
    }

    pub fn title(self) -> String {
        match self {
            Self::Place(piece) => piece.title(),
            own => own.as_ref().into(),
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Move => "Click a thing to select it, or drag it to another cell.",
            Self::Wall => "Click a cell, or drag over a block, to make it wall.",
            Self::Floor => "Click a cell, or drag over a block, to make it floor.",
            Self::Erase => "Click a thing or a prop to remove it.",
            Self::Wire => "Click a plate or a lever, and then a gate. Do it again to cut the wire.",
            Self::Place(Piece::Hero) => "Click the cell where the hero starts.",
            Self::Place(Piece::Prop) => "Click a cell to place the prop chosen here.",
            Self::Place(piece) if piece.group().is_none() => {
                "Click the cell of the door, best a wall above floor."
            }
            Self::Place(_) => "Click a cell to place one. Its fields then show under Script.",
        }
    }

    /// Whether dragging covers a block of cells.
    pub fn fills(self) -> bool {
        matches!(self, Self::Wall | Self::Floor)
    }
}
