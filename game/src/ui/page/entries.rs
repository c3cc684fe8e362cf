//! Two columns of small pictures, each with a few words beside it.

use crate::ui::prelude::*;

const LARGEST_WELL: i32 = 40;

const PLATED_HEIGHT: i32 = 80;

/// A picture, and the id of a text that has an `-about` too.
pub type Entry = (Frame, String);

/// Spreads `pictures` over `area`. Returns the well of each, and the room for words beside that.
pub fn draw_pictures(painter: &mut Painter, pictures: &[Frame], area: Area) -> Vec<(Area, Area)> {
    let draw = |(index, &picture): (usize, &Frame)| {
        let cell = area.cell(index, (2, pictures.len().div_ceil(2)), 0);
        // Where there is room, each stands on a plate of its own.
        let cell = if cell.h() < PLATED_HEIGHT {
            cell
        } else {
            painter.panel(Skin::Plate, cell.inset(1, 1));
            cell.centered(point(cell.w() - 14, PLATED_HEIGHT - 20))
        };
        let side = (cell.h() - 4).min(LARGEST_WELL);
        let [left, _, room, _] = cell.columns([Px(side), Px(8), Fill, Px(4)]);
        let [_, well, _] = left.rows([Px(2), Px(side), Fill]);
        painter.panel(Skin::Slot, well);
        painter.icon(picture, well);
        (well, room)
    };
    pictures.iter().enumerate().map(draw).collect()
}

/// Returns the well of each.
pub fn draw(painter: &mut Painter, entries: &[Entry], area: Area) -> Vec<Area> {
    let places = draw_pictures(painter, &Vec::from_iter(entries.iter().map(|entry| entry.0)), area);
    for ((_, room), (_, id)) in places.iter().zip(entries) {
        let [heading, about] = room.rows([Px(LINE_HEIGHT), Fill]);
        painter.label(id, heading, CYAN);
        painter.paragraph(&painter.text.get(&format!("{id}-about")), about, SILVER);
    }
    places.into_iter().map(|(well, _)| well).collect()
}
