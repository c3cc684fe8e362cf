//! The panel's tools.

use crate::prelude::*;
use fyrox::gui::message::KeyCode;

/// More are placed by dragging them from the Asset Browser.
const MOST_PICTURES: usize = 28;

/// What a click in the scene does.
#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    Move,
    Wall,
    Floor,
    Erase,
    Wire,
    Copy,
    PlayFromHere,
    /// With the path of its prefab.
    Place(Piece, PathBuf),
    /// The same, for a door beside the one that is there.
    AnotherDoor(PathBuf),
    /// A prop from a designer's own PNG.
    Picture(PathBuf),
}

impl Tool {
    /// In the order of their pictures' sheet.
    pub const BASIC: [Self; 7] = [
        Self::Move,
        Self::Wall,
        Self::Floor,
        Self::Erase,
        Self::Wire,
        Self::Copy,
        Self::PlayFromHere,
    ];

    /// For a level of this `theme` at `path`. The things come from the game's own list of them.
    pub fn all(theme: Theme, path: &Path, data: &DataDir) -> Vec<Self> {
        let things = Piece::palette().into_iter().flat_map(|piece| {
            let prefab = PathBuf::from(piece.prefab().unwrap_or_default());
            [
                Some(Self::Place(piece, prefab.clone())),
                piece.is_a_door().then_some(Self::AnotherDoor(prefab)),
            ]
        });
        let props = theme.props(data).map(|prefab| Self::Place(Piece::Prop, prefab));
        let pictures =
            game::authoring::own_pictures(path).into_iter().take(MOST_PICTURES).map(Self::Picture);
        Self::BASIC.into_iter().chain(things.flatten()).chain(props).chain(pictures).collect()
    }

    pub fn title(&self) -> String {
        match self {
            Self::PlayFromHere => "Play from here".into(),
            Self::AnotherDoor(_) => "Another door".into(),
            Self::Place(Piece::Prop, path) | Self::Picture(path) => game::authoring::name_of(path),
            Self::Place(piece, _) => piece.title(),
            basic => format!("{basic:?}"),
        }
    }

    /// The editor's camera has W, A, S, D, Q, E and F, and its own tools the digits.
    pub fn key(&self) -> Option<(KeyCode, char)> {
        Some(match self {
            Self::Move => (KeyCode::KeyM, 'M'),
            Self::Wall => (KeyCode::KeyB, 'B'),
            Self::Floor => (KeyCode::KeyG, 'G'),
            Self::Erase => (KeyCode::KeyX, 'X'),
            Self::Wire => (KeyCode::KeyL, 'L'),
            Self::Copy => (KeyCode::KeyC, 'C'),
            Self::PlayFromHere => (KeyCode::KeyP, 'P'),
            Self::Place(Piece::Hero, _) => (KeyCode::KeyH, 'H'),
            _ => return None,
        })
    }

    pub fn help(&self) -> &'static str {
        match self {
            Self::Move => "Click a thing to select it, or drag it to another cell.",
            Self::Wall | Self::Floor => "Draw by dragging. Hold Shift to fill a block.",
            Self::Erase => "Removes what is on top, and then walls. Hold Shift for a block.",
            Self::Wire => "Click a plate or a lever, and then a gate. Do it again to cut the wire.",
            Self::Copy => "Drag over a block. Each click then puts a copy, from its top left.",
            Self::PlayFromHere => "Click an empty cell to start the game there.",
            Self::Place(Piece::Hero, _) => "Click the cell where the hero starts.",
            Self::Place(piece, _) if piece.is_a_door() => {
                "Click a wall above floor to move the door there."
            }
            Self::AnotherDoor(_) => "Click a wall above floor, and pick below where it leads.",
            Self::Place(Piece::Prop, _) | Self::Picture(_) => {
                "Click a cell to place it. Props never block."
            }
            Self::Place(..) => "Click a cell to place one. Its fields then show under Script.",
        }
    }

    /// Whether it acts on every cell of a drag.
    pub fn draws(&self) -> bool {
        matches!(self, Self::Wall | Self::Floor | Self::Erase)
    }
}
