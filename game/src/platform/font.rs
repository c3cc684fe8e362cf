//! The pixel font: Latin-1 and four arrows, each letter as wide as its ink.

use super::{
    Error, Result,
    host::Host,
    painter::Area,
    sheet::{FONT, Frame},
};
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind};

const COLUMNS: usize = 16;
const ROWS: usize = 14;
const SPACE_WIDTH: i32 = 3;
/// These take the slots of the unprintable code points from 128.
const ARROWS: [char; 4] = ['←', '↑', '→', '↓'];

pub const LINE_HEIGHT: i32 = 14;

pub struct Font {
    /// By slot; 0 where nothing is drawn.
    ink_widths: Vec<i32>,
}

fn slot_of(letter: char) -> Option<usize> {
    let arrow = ARROWS.iter().position(|&arrow| arrow == letter);
    let code =
        arrow.map(|index| 128 + index).or((!letter.is_control()).then_some(letter as usize))?;
    code.checked_sub(32).filter(|&slot| slot < COLUMNS * ROWS)
}

fn frame_of(slot: usize) -> Frame {
    FONT.frame((slot % COLUMNS) as u32, (slot / COLUMNS) as u32)
}

impl Font {
    pub fn load(host: &Host) -> Result<Self> {
        let texture = host.load::<Texture>(FONT.path)?;
        let texture = texture.data_ref();
        let (width, height) = (FONT.width * COLUMNS as i32, FONT.height * ROWS as i32);
        let fits = matches!(texture.kind(), TextureKind::Rectangle { width: w, height: h }
            if (w as i32, h as i32) == (width, height));
        if !fits || texture.pixel_kind() != TexturePixelKind::RGBA8 {
            let cause = format!("the font must be an RGBA picture of {width}x{height} pixels");
            return Err(Error::file(host.data.resolve(FONT.path), cause));
        }
        let inked = |x: i32, y: i32| texture.data()[(y * width + x) as usize * 4 + 3] > 0;
        let ink_width = |slot| {
            let area = frame_of(slot).area;
            let has_ink = |&x: &i32| (0..area.h()).any(|y| inked(area.x() + x, area.y() + y));
            (0..area.w()).rfind(has_ink).map_or(0, |x| x + 1)
        };
        let ink_widths = (0..COLUMNS * ROWS).map(ink_width).collect();
        Ok(Self { ink_widths })
    }

    pub fn has(&self, letter: char) -> bool {
        letter == ' ' || slot_of(letter).is_some_and(|slot| self.ink_widths[slot] > 0)
    }

    /// The picture of `letter`, or of a question mark where the font has none.
    pub fn glyph(&self, letter: char) -> Frame {
        let shown = if self.has(letter) { letter } else { '?' };
        let slot = slot_of(shown).unwrap_or_default();
        let width = if shown == ' ' { SPACE_WIDTH } else { self.ink_widths[slot] };
        frame_of(slot).crop(Area::new(0, 0, width, FONT.height))
    }

    pub fn width(&self, text: &str) -> i32 {
        let advances = text.chars().map(|letter| self.glyph(letter).area.w() + 1);
        (advances.sum::<i32>() - 1).max(0)
    }

    /// Breaks `text` into lines of at most `width` pixels, between words where it can.
    pub fn wrap(&self, text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while let Some(first) = rest.chars().next() {
            let fitting = self.fitting(rest, width).max(first.len_utf8());
            let spaces = rest
                .match_indices(' ')
                .map(|(index, _)| index)
                .take_while(|&index| index <= fitting);
            let end =
                if fitting == rest.len() { fitting } else { spaces.last().unwrap_or(fitting) };
            lines.push(rest[..end].into());
            rest = rest[end..].trim_start();
        }
        lines
    }

    /// How many bytes of `text` fit in `width` pixels.
    fn fitting(&self, text: &str, width: i32) -> usize {
        let mut room = width + 1;
        let overflows = |&(_, letter): &(usize, char)| {
            room -= self.glyph(letter).area.w() + 1;
            room < 0
        };
        text.char_indices().find(overflows).map_or(text.len(), |(index, _)| index)
    }

    /// As much of the end of `text` as fits in `width` pixels.
    pub fn tail<'a>(&self, text: &'a str, width: i32) -> &'a str {
        let mut tails = text.char_indices().map(|(index, _)| &text[index..]);
        tails.find(|tail| self.width(tail) <= width).unwrap_or_default()
    }

    /// `text` if it fits in `width` pixels, or else as much as fits before three dots.
    pub fn shorten(&self, text: &str, width: i32) -> String {
        if self.width(text) <= width {
            return text.into();
        }
        format!("{}...", &text[..self.fitting(text, width - self.width("...") - 1)])
    }
}
