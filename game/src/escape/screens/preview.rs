//! The thumbnail of the level that is selected in a list, made while the list goes on.

use super::prelude::*;
use crate::engine::render::thumbnail::Thumbnail;

/// Of a card with five lines.
const ROOM: Point = point(200, 112);
const CARD_LINES: i32 = 5;

pub fn thumbnail(mut level: LevelFile) -> Thumbnail {
    let (board, origin) = (&level.plan.board, level.nodes.origin);
    let bounds = origin.area(Cell::new(0, 0), Cell::new(board.width - 1, board.height - 1));
    Thumbnail::of(&level.scene.get_mut().graph, bounds, ROOM)
}

#[derive(Default)]
pub struct Preview {
    /// That which `shown` or `loading` is of.
    row: Option<usize>,
    loading: Option<Task<Result<Thumbnail>>>,
    shown: Option<Result<Thumbnail, Notice>>,
}

impl Preview {
    /// Called in each tick. One level loads at a time, however fast the cursor moves.
    pub fn follow(&mut self, row: usize, load: impl FnOnce() -> Option<Task<Result<Thumbnail>>>) {
        if let Some(loaded) = Task::take(&mut self.loading) {
            self.shown = Some(loaded.map_err(Notice::from));
        }
        if self.loading.is_none() && self.row.replace(row) != Some(row) {
            (self.loading, self.shown) = (load(), None);
        }
    }

    /// Draws the card of that `row`, and returns it.
    pub fn draw(&self, painter: &mut Painter, area: Area, row: usize) -> PictureCard {
        let card = PictureCard::plain(painter, area, CARD_LINES);
        painter.fill(card.picture, BLACK);
        match self.shown.as_ref().filter(|_| self.row == Some(row)) {
            Some(Ok(Thumbnail { sheet, texture })) => {
                painter.supply(*sheet, texture);
                painter.icon(sheet.frame(0, 0), card.picture);
            }
            Some(Err(_)) => painter.icon(Icon::Warning, card.picture),
            None => {}
        }
        card
    }

    /// Why the level of that `row` cannot be played.
    pub fn refusal(&self, row: usize) -> Option<&Notice> {
        self.shown.as_ref().filter(|_| self.row == Some(row))?.as_ref().err()
    }
}
