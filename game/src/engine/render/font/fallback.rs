//! GNU Unifont, for the letters that the game's own font lacks. Each is copied to a sheet when it
//! is first drawn.

use super::{Glyph, unifont::Unifont};
use crate::engine::{assets::textures::blank_texture, prelude::*};
use fyrox::resource::texture::{TexturePixelKind, TextureResource};
use std::collections::HashMap;
use unicode_width::UnicodeWidthChar;

const SIDE: i32 = 16;
/// Each letter has two cells side by side: its ink and its outline.
const SHEET: Sheet = Sheet::new("the fallback font", SIDE + 2, SIDE + 2);
const LETTERS_A_ROW: u32 = 24;
const ROWS: u32 = 48;
const SHEET_SIZE: Point = point(SHEET.width * 2 * LETTERS_A_ROW as i32, SHEET.height * ROWS as i32);
/// More than fill the canvas.
const ROOM: usize = (LETTERS_A_ROW * ROWS) as usize;
/// Unifont stands a pixel lower than the game's font.
const RISE: i32 = 1;

/// Nothing is unpacked until a letter is needed.
#[derive(Default)]
pub struct Fallback {
    unifont: Unifont,
    sheet: Option<TextureResource>,
    slots: HashMap<char, u32>,
}

/// The leftmost pixel of a row is its highest bit.
struct Shape {
    rows: [u16; SIDE as usize],
    width: i32,
}

fn blank_sheet() -> TextureResource {
    blank_texture(SHEET_SIZE, TexturePixelKind::RGBA8)
}

fn is_a_mark(letter: char) -> bool {
    letter.width() == Some(0)
}

/// Latin, Greek and Cyrillic share words with the game's own letters, so they are made as bold, and
/// set as close.
fn is_like_our_own(letter: char) -> bool {
    matches!(letter, '\u{100}'..='\u{52f}' | '\u{1e00}'..='\u{1fff}') && !is_a_mark(letter)
}

impl Fallback {
    /// None while a browser is fetching the font.
    fn shape(&mut self, letter: char) -> Option<Shape> {
        let bitmap = self.unifont.bitmap(letter)?;
        let bytes_a_row = bitmap.len() / SIDE as usize;
        let mut rows = bitmap.chunks(bytes_a_row).map(|bytes| {
            let row = u16::from_be_bytes([bytes[0], bytes.get(1).copied().unwrap_or(0)]);
            // A stem grows to the right, except where it would then touch the next.
            if is_like_our_own(letter) { row | (row >> 1) & !(row << 1) } else { row }
        });
        let rows = std::array::from_fn(|_| rows.next().unwrap_or(0));
        let columns = rows.iter().fold(0, |all, row| all | row);
        if !is_like_our_own(letter) || columns == 0 {
            return Some(Shape { rows, width: bytes_a_row as i32 * 8 });
        }
        let margins = columns.leading_zeros() + columns.trailing_zeros();
        let rows = rows.map(|row| row << columns.leading_zeros());
        Some(Shape { rows, width: (SIDE + 1 - margins as i32).min(SIDE) })
    }

    pub fn advance(&mut self, letter: char) -> i32 {
        if is_a_mark(letter) { 0 } else { self.shape(letter).map_or(SIDE / 2, |it| it.width) }
    }

    pub fn glyph(&mut self, letter: char) -> Glyph {
        let Some(shape) = self.shape(letter) else {
            let nothing = SHEET.frame(0, 0).crop(Area::default());
            self.sheet.get_or_insert_with(blank_sheet);
            return Glyph { ink: nothing, outline: nothing, offset: Point::zeros() };
        };
        let next = self.slots.len().min(ROOM - 1) as u32;
        let is_new = !self.slots.contains_key(&letter);
        let slot = *self.slots.entry(letter).or_insert(next);
        let [ink, outline] =
            [0, 1].map(|cell| SHEET.frame(slot % LETTERS_A_ROW * 2 + cell, slot / LETTERS_A_ROW));
        if is_new {
            self.paint(&shape, ink.area.position);
        }
        Glyph {
            ink: ink.crop(Area::new(0, 0, shape.width, SIDE)),
            outline: outline.crop(Area::new(0, 0, shape.width + 2, SIDE + 2)),
            offset: point(if is_a_mark(letter) { -shape.width } else { 0 }, -RISE),
        }
    }

    fn paint(&mut self, shape: &Shape, corner: Point) {
        let (size, sheet) = (SHEET_SIZE, self.sheet.get_or_insert_with(blank_sheet));
        let mut texture = sheet.data_ref();
        let mut texture = texture.modify();
        let is_inked = |x: i32, y: i32| {
            (0..SIDE).contains(&x.max(y)) && x.min(y) >= 0 && shape.rows[y as usize] << x >= 0x8000
        };
        for (x, y) in (0..SHEET.height).flat_map(|y| (0..SHEET.width).map(move |x| (x, y))) {
            let touches = (0..9).any(|step| is_inked(x - step % 3, y - step / 3));
            for (x, is_set) in [(x, is_inked(x, y)), (SHEET.width + x, touches)] {
                let at = ((corner.y + y) * size.x + corner.x + x) as usize * 4;
                texture.data_mut()[at..at + 4].fill(if is_set { u8::MAX } else { 0 });
            }
        }
    }

    /// Room is made only between pictures, so that no letter changes under one being drawn.
    pub fn finish_picture(&mut self) -> Option<(Sheet, TextureResource)> {
        if self.slots.len() > ROOM * 3 / 4 {
            self.slots.clear();
        }
        Some((SHEET, self.sheet.clone()?))
    }
}
