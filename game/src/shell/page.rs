//! The frame that the screens behind the title share: a heading, a list, and a note below it.

use super::{
    how_to_play,
    menu::{Menu, ROW_HEIGHT},
};
use crate::platform::{
    Ticks,
    audio::Cue,
    font::LINE_HEIGHT,
    input::{Button, Gesture, Spot},
    painter::{Area, Painter, Pen, Point, point},
    palette::{CYAN, GREY, SILVER, YELLOW},
    sheet::Icon,
    text::Text,
    widgets::Skin,
};
use fyrox::core::color::Color;
use std::ops::Range;

pub const LEFT: i32 = 44;
pub const WIDTH: i32 = 552;
const BOTTOM: i32 = 318;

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

/// Under a rule at `y`, as much of `note` as fits the frame.
pub fn draw_note(painter: &mut Painter, y: i32, note: &str, color: Color) {
    painter.fill(Area::new(LEFT - 12, y, WIDTH + 24, 1), GREY);
    let lines = ((BOTTOM - y - 4) / LINE_HEIGHT) as usize;
    painter.paragraph(note, point(320, y + 4), (WIDTH + 24, lines), Pen::new(color).centered());
}

/// On a page of rules: the text `id` as a heading, and `ID-about` in so many lines of a width.
pub fn draw_entry(painter: &mut Painter, text: &Text, id: &str, corner: Point, size: (i32, usize)) {
    painter.text(&text.get(id), corner, Pen::new(CYAN));
    let about = text.get(&format!("{id}-about"));
    painter.paragraph(&about, corner + point(0, LINE_HEIGHT), size, Pen::new(SILVER));
}

/// The page of a list that the cursor is on, from `top` down. `draw_row` gets each row's area
/// and pen.
pub fn draw_list(
    painter: &mut Painter,
    menu: Menu,
    (count, rows): (usize, usize),
    (top, time): (i32, Ticks),
    mut draw_row: impl FnMut(&mut Painter, usize, Area, Pen),
) {
    let Range { start, end } = menu.page(count, rows);
    for (row, item) in (0..).zip(start..end) {
        let area = Area::new(LEFT, top + row * ROW_HEIGHT, WIDTH, ROW_HEIGHT);
        let pen = menu.row(painter, item, area, time);
        draw_row(painter, item, area, pen);
    }
    let last_row = top + (rows as i32 - 1) * ROW_HEIGHT;
    let arrows =
        [(Icon::Up, Button::Up, top, start > 0), (Icon::Down, Button::Down, last_row, end < count)];
    for (icon, button, y, _) in arrows.into_iter().filter(|&(.., has_more)| has_more) {
        let area = Area::new(LEFT + WIDTH, y, 22, ROW_HEIGHT);
        // One step from the row beside the arrow turns the page.
        let item = Some(if button == Button::Up { start } else { end - 1 });
        painter.sprite_centered(icon, area.position + area.size / 2);
        painter.spot(Spot::new(area, item, button));
    }
}
