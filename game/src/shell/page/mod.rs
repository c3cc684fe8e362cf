//! The frame that the screens behind the title share: a heading, a list, and a note below it.

pub mod cards;
pub mod entries;

use super::{
    how_to_play,
    menu::{Menu, ROW_HEIGHT},
};
use crate::{
    engine::{
        Ticks,
        audio::Cue,
        input::{Button, Gesture, Spot},
        render::{
            font::LINE_HEIGHT,
            palette::{GREY, SLATE, YELLOW},
            sheet::Icon,
        },
        text::Text,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, Point, point},
        widgets::Skin,
    },
};
use fyrox::core::color::Color;
use std::ops::Range;

pub const LEFT: i32 = 44;
const WIDTH: i32 = 552;
const BOTTOM: i32 = 318;
/// A list, and beside it a card about what is selected.
const SIDE_LIST: Area = Area { position: point(32, 52), size: point(348, 212) };
pub const SIDE_CARD: Area = Area { position: point(398, 52), size: point(210, 212) };
/// Where the note under those two begins.
pub const SIDE_NOTE: i32 = 270;

/// How far the player has leafed through pages of instructions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leaf(i32);

impl Leaf {
    /// Returns whether the player has left.
    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> bool {
        match gesture.menu {
            Some(Button::Left) => self.0 -= 1,
            Some(Button::Right) => self.0 += 1,
            _ => return how_to_play::respond(gesture, cues),
        }
        false
    }

    /// Which of so many `pages` shows.
    pub fn of(self, pages: usize) -> usize {
        self.0.rem_euclid(pages as i32) as usize
    }
}

pub fn draw_frame(painter: &mut Painter, heading: &str) {
    painter.panel(Skin::Panel, Area::new(12, 8, 616, 320));
    painter.text(heading, point(320, 16), Pen::new(YELLOW).scaled(2).centered());
}

/// Between a rule at `y` and the frame's foot, as much of `note` as fits.
pub fn draw_note(painter: &mut Painter, y: i32, note: &str, color: Color) {
    let (width, room) = (WIDTH + 24, BOTTOM - y - 4);
    painter.fill(Area::new(LEFT - 12, y, width, 1), GREY);
    let lines = painter.font.wrap(note, width).len().min((room / LINE_HEIGHT) as usize);
    let top = y + 3 + (room - lines as i32 * LINE_HEIGHT) / 2;
    painter.paragraph(note, point(320, top), (width, lines), Pen::new(color).centered());
}

/// The text `ID-about`, in so many lines of a width. One that is cut short fails a test.
fn draw_about(
    painter: &mut Painter,
    (text, id): (&Text, &str),
    anchor: Point,
    size: (i32, usize),
    pen: Pen,
) {
    let about = text.get(&format!("{id}-about"));
    #[cfg(test)]
    assert!(painter.font.wrap(&about, size.0).len() <= size.1, "this does not fit: {about}");
    painter.paragraph(&about, anchor, size, pen);
}

/// The place of a list of `rows` that is as wide as the page.
pub fn wide_list(top: i32, rows: usize) -> Area {
    Area::new(LEFT, top, WIDTH, rows as i32 * ROW_HEIGHT)
}

/// Draws the ruled plate to the left of [`SIDE_CARD`], and returns the place of the list on it.
pub fn draw_side_plate(painter: &mut Painter) -> Area {
    painter.panel(Skin::Plate, SIDE_LIST);
    let list = SIDE_LIST.inflate(-6, -10);
    for row in 1..list.h() / ROW_HEIGHT {
        painter
            .fill(Area::new(list.x() + 4, list.y() + row * ROW_HEIGHT - 1, list.w() - 8, 1), SLATE);
    }
    list
}

/// The page of a list that the cursor is on. `draw_row` gets each row's area and pen.
pub fn draw_list(
    painter: &mut Painter,
    menu: Menu,
    (count, list): (usize, Area),
    time: Ticks,
    mut draw_row: impl FnMut(&mut Painter, usize, Area, Pen),
) {
    let (top, rows) = (list.y(), (list.h() / ROW_HEIGHT) as usize);
    let Range { start, end } = menu.page(count, rows);
    for (row, item) in (0..).zip(start..end) {
        let area = Area::new(list.x(), top + row * ROW_HEIGHT, list.w(), ROW_HEIGHT);
        let pen = menu.row(painter, item, area, time);
        draw_row(painter, item, area, pen);
    }
    let last_row = top + (rows as i32 - 1) * ROW_HEIGHT;
    let arrows =
        [(Icon::Up, Button::Up, top, start > 0), (Icon::Down, Button::Down, last_row, end < count)];
    for (icon, button, y, _) in arrows.into_iter().filter(|&(.., has_more)| has_more) {
        let area = Area::new(list.x() + list.w() + 4, y, 20, ROW_HEIGHT);
        // One step from the row beside the arrow turns the page.
        let item = Some(if button == Button::Up { start } else { end - 1 });
        painter.sprite_centered(icon, area.position + area.size / 2);
        painter.spot(Spot::new(area, item, button));
    }
}
