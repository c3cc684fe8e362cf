//! Two columns of small pictures, each with a few words beside it.

use crate::{
    engine::{
        render::{
            font::LINE_HEIGHT,
            palette::{CYAN, SILVER},
            sheet::Frame,
        },
        text::Text,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::Skin,
    },
};
use std::ops::Range;

const LEFT: i32 = 28;
const COLUMN_WIDTH: i32 = 296;
const LARGEST_WELL: i32 = 40;

/// A picture, and the id of a text that has an `-about` too.
pub type Entry = (Frame, String);

/// The wells of so many pictures, spread evenly over the `heights`, each with the room for its words.
pub fn places(count: usize, heights: Range<i32>) -> impl Iterator<Item = (Area, Area)> {
    let pitch = (heights.end - heights.start) / count.div_ceil(2).max(1) as i32;
    let side = (pitch - 4).min(LARGEST_WELL);
    (0..count as i32).map(move |index| {
        let corner = point(LEFT + index % 2 * COLUMN_WIDTH, heights.start + index / 2 * pitch);
        let well = Area::new(corner.x, corner.y + 2, side, side);
        (well, Area::new(corner.x + side + 8, corner.y, COLUMN_WIDTH - side - 16, pitch - 4))
    })
}

/// Returns the room for words beside each.
pub fn draw_pictures(painter: &mut Painter, pictures: &[Frame], heights: Range<i32>) -> Vec<Area> {
    let draw = |((well, room), &picture): ((Area, Area), &Frame)| {
        painter.panel(Skin::Slot, well);
        painter.sprite_centered(picture, well.position + well.size / 2);
        room
    };
    places(pictures.len(), heights).zip(pictures).map(draw).collect()
}

pub fn draw(painter: &mut Painter, text: &Text, entries: &[Entry], heights: Range<i32>) {
    let pictures = Vec::from_iter(entries.iter().map(|entry| entry.0));
    for (room, (_, id)) in draw_pictures(painter, &pictures, heights).into_iter().zip(entries) {
        painter.text(&text.get(id), room.position, Pen::new(CYAN));
        let size = (room.w(), (room.h() / LINE_HEIGHT - 1) as usize);
        let below = room.position + point(0, LINE_HEIGHT);
        super::draw_about(painter, (text, id), below, size, Pen::new(SILVER));
    }
}
