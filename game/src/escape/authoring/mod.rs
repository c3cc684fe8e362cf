//! What the editor's Level panel and `escape check` need from the game.

mod new_level;
mod rating;
mod review;
pub mod wiring;

use super::level::prelude::*;
pub use super::{
    level::{autotiling::Terrain, campaign::FIRST_LEVEL, check::LevelCheck, piece::Piece},
    profile::library::BONUS_FOLDER,
    rules::{problem::Problem, theme::Theme},
};
pub use crate::engine::{
    assets::Assets,
    files::{is_scene, scenes_in},
    runtime::Runtime,
    task::block_on,
};
use fyrox::core::math::Rect;
pub use new_level::NewLevel;
pub use rating::Rating;
pub use review::review;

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
        let origin = self.ground.as_ref()?.origin;
        let middles = Rect::from_points(origin.middle_of(top_left), origin.middle_of(bottom_right));
        Some(middles.inflate(0.5, 0.5))
    }

    /// What the chests would hold for `seed`. Empty if there is no such deal.
    pub fn preview(&self, seed: &Seed) -> Vec<Token> {
        let Some((plan, nodes)) = self.sound_plan() else { return Vec::new() };
        let mut tokens = Vec::new();
        for (cell, content) in deal::deal(plan, seed).unwrap_or_default() {
            let mut add = |frame: Frame, layer: u8, size: f32, shift: f32| {
                let Rect { position, size: pixels } = frame.area;
                tokens.push(Token {
                    position: nodes.origin.middle_of(cell).add_scalar(shift),
                    size,
                    layer,
                    material: frame.sheet.path.replace(".png", ".material"),
                    frame: Rect { position: position.cast(), size: pixels.cast() },
                });
            };
            if !plan.chests.contains_key(&cell) {
                add(sheets::chest(), 0, 0.6, -0.2);
            }
            add(sheets::content(content, Labels::PLAIN), 1, 1.0, 0.15);
            if matches!(content, Content::Enemy(stats) if stats.loot == Loot::Key) {
                add(sheets::key(), 2, 0.8, -0.2);
            }
        }
        tokens
    }
}
