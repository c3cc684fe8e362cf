//! A column of choices with a cursor, for keys, pads and the mouse alike.

use crate::{
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, Gesture, Spot},
        render::{
            palette::{SILVER, WHITE},
            sheet::Icon,
        },
        text::Text,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, Point, point},
        widgets::Skin,
    },
};
use std::ops::Range;

pub const ROW_HEIGHT: i32 = 24;

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub selected: usize,
}

/// Whether the player asks to leave.
pub fn goes_back(gesture: Gesture, cues: &mut Vec<Cue>) -> bool {
    let goes = gesture.menu == Some(Button::Back);
    cues.extend(goes.then_some(Cue::Play(Sfx::MenuBack)));
    goes
}

/// The place before or after `index` among `count`, and round the ends.
pub fn neighbour(index: usize, count: usize, forwards: bool) -> usize {
    (index + if forwards { 1 } else { count - 1 }) % count
}

/// The one of `all` before or after `value`, and round the ends.
pub fn cycle<T: Copy + PartialEq>(all: impl IntoIterator<Item = T>, value: T, forwards: bool) -> T {
    let all = Vec::from_iter(all);
    let index = all.iter().position(|&own| own == value).unwrap_or(0);
    all[neighbour(index, all.len(), forwards)]
}

/// Which way a value is turned: forwards by Right or Confirm, backwards by Left.
pub fn turn(gesture: Gesture) -> Option<bool> {
    match gesture.menu? {
        Button::Left => Some(false),
        Button::Right | Button::Confirm => Some(true),
        _ => None,
    }
}

impl Menu {
    /// Moves the cursor among `count` items, and returns the one that was chosen.
    pub fn respond(
        &mut self,
        count: usize,
        gesture: Gesture,
        cues: &mut Vec<Cue>,
    ) -> Option<usize> {
        let before = self.selected;
        // The mouse may have met the last picture of another screen.
        if count == 0 || gesture.item.is_some_and(|item| item >= count) {
            return None;
        }
        self.selected = gesture.item.unwrap_or(before.min(count - 1));
        match gesture.menu {
            Some(Button::Confirm) => {
                cues.push(Cue::Play(Sfx::MenuSelect));
                return Some(self.selected);
            }
            Some(way @ (Button::Up | Button::Down)) => {
                self.selected = neighbour(self.selected, count, way == Button::Down)
            }
            _ => {}
        }
        cues.extend((self.selected != before).then_some(Cue::Play(Sfx::MenuMove)));
        None
    }

    /// Draws the cursor if `item` is selected, marks `area` for the mouse, and returns the pen.
    pub fn row(&self, painter: &mut Painter, item: usize, area: Area, time: Ticks) -> Pen {
        painter.spot(Spot::choice(area, item));
        if item != self.selected {
            return Pen::new(SILVER);
        }
        painter.panel(Skin::Selection, Area { size: area.size - point(0, 1), ..area });
        let inset = point(4 + time.frame(20, 2) as i32, area.h() / 2 - 9);
        painter.sprite(Icon::Cursor, area.position + inset);
        Pen::new(WHITE)
    }

    /// `top` is the middle of the first row's upper edge.
    pub fn draw(
        &self,
        painter: &mut Painter,
        labels: &[String],
        top: Point,
        width: i32,
        time: Ticks,
    ) {
        for (item, label) in labels.iter().enumerate() {
            let row = top + point(0, item as i32 * ROW_HEIGHT);
            let area = Area::new(row.x - width / 2, row.y, width, ROW_HEIGHT);
            let pen = self.row(painter, item, area, time);
            painter.text(label, row + point(0, 4), pen.centered());
        }
    }

    /// The page of a long list that the cursor is on. Pages stay still under a moving mouse.
    pub fn page(&self, count: usize, rows: usize) -> Range<usize> {
        let first = self.selected / rows * rows;
        first..count.min(first + rows)
    }
}

/// Arrows at the ends of `area` that a click turns a value with. With an `item`, they select it.
pub fn draw_arrows(painter: &mut Painter, item: Option<usize>, area: Area) {
    let ends = [
        (Icon::Left, Button::Left, area.x()),
        (Icon::Right, Button::Right, area.x() + area.w() - 20),
    ];
    for (icon, button, x) in ends {
        let area = Area::new(x, area.y(), 20, area.h());
        painter.sprite_centered(icon, area.position + area.size / 2 - point(0, 1));
        painter.spot(Spot::new(area, item, button));
    }
}

/// One box of a grid, which a click chooses as `item`.
pub fn draw_cell(painter: &mut Painter, area: Area, item: usize, is_selected: bool) {
    painter.panel(if is_selected { Skin::Selection } else { Skin::Slot }, area);
    painter.spot(Spot::choice(area, item));
}

/// The value of a setting that is on or off.
pub fn switch(text: &Text, is_on: bool) -> String {
    text.get(if is_on { "switch-on" } else { "switch-off" })
}
