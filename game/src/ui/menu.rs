//! A cursor on a column of rows, for keys, pads and the mouse alike.

use super::prelude::*;
use std::ops::Range;

pub const ROW_HEIGHT: i32 = 24;
const HEIGHT_FOR_A_FINGER: i32 = 36;

pub const MOVE: Sound = sound!("menu_move");
pub const SELECT: Sound = sound!("menu_select");
pub const BACK: Sound = sound!("menu_back");
pub const REFUSE: Sound = sound!("bump");

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub selected: usize,
}

/// What a row of a list beside a card shows.
pub struct ListRow {
    pub icon: Option<Frame>,
    pub name: String,
    pub detail: String,
}

/// For `count` rows in `area`. They are higher for a finger, as far as there is room.
pub fn row_height(painter: &Painter, area: Area, count: usize) -> i32 {
    let most = if painter.controls.touch.is_in_use { HEIGHT_FOR_A_FINGER } else { ROW_HEIGHT };
    (area.h() / count.max(1) as i32).clamp(ROW_HEIGHT, most)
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
    pub fn respond(&mut self, count: usize, cx: &mut Context) -> Option<usize> {
        let (before, gesture) = (self.selected, cx.gesture);
        // The mouse may have met the last picture of another screen.
        if count == 0 || gesture.item.is_some_and(|item| item >= count) {
            return None;
        }
        self.selected = gesture.item.unwrap_or(before.min(count - 1));
        match gesture.menu {
            Some(Button::Confirm) => {
                cx.play(SELECT);
                return Some(self.selected);
            }
            Some(way @ (Button::Up | Button::Down)) => {
                self.selected = neighbour(self.selected, count, way == Button::Down)
            }
            _ => {}
        }
        cx.cues.extend((self.selected != before).then_some(Cue::Play(MOVE)));
        None
    }

    /// Draws the cursor if `item` is selected, marks `area` for the mouse, and returns the colour for
    /// its words.
    pub fn row(self, painter: &mut Painter, item: usize, area: Area) -> Color {
        painter.spot(Spot::choice(area, item));
        if item != self.selected {
            return SILVER;
        }
        painter.panel(Skin::Selection, area.with_size(area.size - point(0, 1)));
        let inset = point(4 + painter.bobbing().frame(20, 2) as i32, area.h() / 2 - 9);
        painter.sprite(Icon::Cursor, area.position + inset);
        WHITE
    }

    /// An item that looks like a button, with the text `id`.
    pub fn button(self, painter: &mut Painter, item: usize, area: Area, id: &str) {
        painter.panel(Skin::Slot, area.with_size(area.size - point(0, 1)));
        self.row(painter, item, area);
        painter.label(id, area.columns([Px(12), Fill])[1], YELLOW.centered());
    }

    /// The page of a long list that the cursor is on. Pages stay still under a moving mouse.
    pub fn page(self, count: usize, rows: usize) -> Range<usize> {
        let first = self.selected / rows * rows;
        first..count.min(first + rows)
    }

    /// That page, in as many rows as `area` holds. `draw_row` gets each item, its area beside the
    /// cursor, and its colour.
    pub fn list(
        self,
        painter: &mut Painter,
        count: usize,
        area: Area,
        mut draw_row: impl FnMut(&mut Painter, usize, Area, Color),
    ) {
        let height = row_height(painter, area, count);
        let rows = (area.h() / height).max(1) as usize;
        let Range { start, end } = self.page(count, rows);
        for (row, item) in (start..end).enumerate() {
            let area = area.row(row, height);
            let color = self.row(painter, item, area);
            draw_row(painter, item, area.columns([Px(24), Fill, Px(8)])[1], color);
        }
        // One step from the row beside an arrow turns the page.
        let arrows = [
            (start > 0).then_some((Icon::Up, Button::Up, start)),
            (end < count).then(|| (Icon::Down, Button::Down, end - 1)),
        ];
        for (icon, button, item) in arrows.into_iter().flatten() {
            let row = area.row(item - start, height);
            let area = Area::new(row.x() + row.w() + 4, row.y(), 20, height);
            painter.icon(icon, area);
            painter.spot(Spot::new(area, Some(item), button));
        }
    }
}

/// Arrows at the ends of `area` that a click turns a value with. With an `item`, they select it.
/// Returns what lies between them.
pub fn draw_arrows(painter: &mut Painter, item: Option<usize>, area: Area) -> Area {
    let [left, between, right] = area.columns([Px(20), Fill, Px(20)]);
    for (icon, button, area) in
        [(Icon::Left, Button::Left, left), (Icon::Right, Button::Right, right)]
    {
        painter.icon(icon, area.translate(point(0, -1)));
        painter.spot(Spot::new(area, item, button));
    }
    between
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
