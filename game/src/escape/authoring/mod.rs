//! What the editor's Level panel and `escape check` need from the game.

mod change;
mod new_level;
mod own_files;
mod proof;
mod rating;
mod review;
mod sharing;
mod skin;
mod tile_sheet;
pub mod wiring;
mod workspace;

use super::level::prelude::*;
pub use super::{
    level::{
        autotiling::{Paint, Terrain},
        check::LevelCheck,
        piece::Piece,
    },
    pack::Manifest,
    rules::{problem::Problem, theme::Theme},
};
pub use crate::engine::{
    assets::{Assets, data_io::DataIo},
    files::{Scratch, folder_of, has_extension, is_scene, scenes_in},
    render::{
        drawing::{Caches, Drawing},
        picture::PIXELS_PER_UNIT,
    },
    runtime::Runtime,
    task::block_on,
};
use crate::escape::{level::check::Nodes, scripts::chest::Chest};
pub use crate::ui::page::name_of;
pub use change::{Change, onward_of};
use fyrox::core::math::Rect;
pub use new_level::NewLevel;
pub use own_files::{adopt, note_own_files, own_pictures, prefer_own_files};
pub use proof::Proof;
pub use rating::Rating;
pub use review::review;
pub use sharing::pack_of;
pub use skin::Reskin;
pub use tile_sheet::TileSheet;
pub use workspace::Workspace;

/// One picture in the preview of a deal.
#[derive(Clone, Debug)]
pub struct Token {
    /// Where its middle is in the world.
    pub position: Vector2<f32>,
    /// In cells.
    pub size: f32,
    /// Higher ones lie on top.
    pub layer: u8,
    /// The path of its sheet's material.
    pub material: String,
    /// Its frame in that sheet, in pixels.
    pub frame: Rect<f32>,
}

impl Token {
    fn new(frame: Frame, position: Vector2<f32>, size: f32, layer: u8) -> Self {
        let (material, area) = (frame.sheet.path.replace(".png", ".material"), frame.area);
        Self {
            position,
            size,
            layer,
            material,
            frame: Rect { position: area.position.cast(), size: area.size.cast() },
        }
    }

    /// What a chest at `middle` holds.
    fn of(content: Content, middle: Vector2<f32>, size: f32) -> impl Iterator<Item = Self> {
        let has_key = matches!(content, Content::Enemy(stats) if stats.loot == Loot::Key);
        let key = has_key.then(|| Self::new(sheets::key(), middle.add_scalar(-0.2), size * 0.8, 2));
        [Self::new(sheets::content(content, Labels::PLAIN), middle.add_scalar(0.15), size, 1)]
            .into_iter()
            .chain(key)
    }
}

/// What each pinned chest holds. A deal that `is_previewed` shows all but the exact ones itself.
pub fn pins(graph: &Graph, is_previewed: bool) -> Vec<Token> {
    let pin = |node: &Node| {
        let chest =
            node.try_get_script::<Chest>().filter(|chest| *chest.is_exact || !is_previewed)?;
        Some(Token::of(chest.pinned()?, node.global_position().xy(), 0.8))
    };
    graph.linear_iter().filter_map(pin).flatten().collect()
}

/// The node with the Level script, and its theme.
pub fn find_level(graph: &Graph) -> Option<(Handle<Node>, Theme)> {
    graph
        .pair_iter()
        .find_map(|(handle, node)| Some((handle, *node.try_get_script::<Level>()?.theme)))
}

/// Points here are in the world, and areas are in its units. Without a board all is empty.
impl LevelCheck {
    /// The tile map that is the board.
    pub fn board_node(&self) -> Option<Handle<Node>> {
        self.ground.as_ref().map(|ground| ground.node)
    }

    /// The whole board.
    pub fn bounds(&self) -> Option<Rect<f32>> {
        let board = &self.ground.as_ref()?.board;
        self.area(Cell::new(0, 0), Cell::new(board.width - 1, board.height - 1))
    }

    /// The middle of the cell that `point` is in.
    pub fn snap(&self, point: Vector2<f32>) -> Option<Vector2<f32>> {
        self.ground.as_ref().map(|ground| ground.origin.middle_of(ground.origin.cell_at(point)))
    }

    /// The name that problems give to the cell that `point` is in, such as `(3,4)`.
    pub fn cell_name(&self, point: Vector2<f32>) -> Option<String> {
        self.ground.as_ref().map(|ground| ground.origin.cell_at(point).to_string())
    }

    /// Whether the cell that `point` is in can be walked on.
    pub fn is_floor(&self, point: Vector2<f32>) -> bool {
        self.ground
            .as_ref()
            .is_some_and(|ground| ground.board.is_floor(ground.origin.cell_at(point)))
    }

    /// The same, and that nothing is placed there.
    pub fn can_start_at(&self, point: Vector2<f32>) -> bool {
        let is_taken = |(_, nodes): &(_, Nodes)| {
            nodes.things.keys().any(|place| place.0 == nodes.origin.cell_at(point))
        };
        self.is_floor(point) && !self.level.as_ref().is_some_and(is_taken)
    }

    /// The cells that block the way, as strips.
    pub fn solid_areas(&self) -> Vec<Rect<f32>> {
        let boards = self.ground.iter().map(|ground| &ground.board);
        let solid = boards.flat_map(|board| board.cells().filter(|&cell| !board.is_floor(cell)));
        self.strips(&Vec::from_iter(solid))
    }

    /// The floor that the hero cannot walk to, as strips.
    pub fn unreachable_areas(&self) -> Vec<Rect<f32>> {
        self.strips(self.ground.as_ref().map_or(&[], |ground| &ground.unreachable))
    }

    fn strips(&self, cells: &[Cell]) -> Vec<Rect<f32>> {
        let rows = cells.chunk_by(|left, right| left.y == right.y && left.x + 1 == right.x);
        rows.filter_map(|row| self.area(row[0], row[row.len() - 1])).collect()
    }

    fn area(&self, top_left: Cell, bottom_right: Cell) -> Option<Rect<f32>> {
        Some(self.ground.as_ref()?.origin.area(top_left, bottom_right))
    }

    /// What the chests would hold for `seed`. Empty if there is no such deal.
    pub fn preview(&self, seed: &Seed) -> Vec<Token> {
        let Some((plan, nodes)) = self.sound_plan() else { return Vec::new() };
        let mut tokens = Vec::new();
        for (cell, content) in deal::deal(plan, seed).unwrap_or_default() {
            let middle = nodes.origin.middle_of(cell);
            if !plan.chests.contains_key(&cell) {
                tokens.push(Token::new(sheets::chest(), middle.add_scalar(-0.2), 0.6, 0));
            }
            tokens.extend(Token::of(content, middle, 1.0));
        }
        tokens
    }
}
