//! The pixel font: Latin-1 and four arrows, each letter as wide as its ink.

use super::{
    Error, Result,
    host::Host,
    painter::{Area, point},
    sheet::{FONT, Frame, Sheet},
    textures::blank_texture,
};
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource};

const COLUMNS: usize = 16;
const ROWS: usize = 14;
const SPACE_WIDTH: i32 = 3;
/// These take the slots of the unprintable code points from 128.
const ARROWS: [char; 4] = ['←', '↑', '→', '↓'];

/// Each letter grown by a pixel all round, so that an outline takes one quad and not eight.
pub const OUTLINES: Sheet = Sheet::new("the font's outlines", FONT.width + 2, FONT.height + 2);

pub const LINE_HEIGHT: i32 = 14;

pub struct Font {
    /// By slot; 0 where nothing is drawn.
    ink_widths: Vec<i32>,
    pub outlines: TextureResource,
}

fn slot_of(letter: char) -> Option<usize> {
    let arrow = ARROWS.iter().position(|&arrow| arrow == letter);
    let code =
        arrow.map(|index| 128 + index).or((!letter.is_control()).then_some(letter as usize))?;
    code.checked_sub(32).filter(|&slot| slot < COLUMNS * ROWS)
}

fn frame_of(sheet: Sheet, slot: usize) -> Frame {
    sheet.frame((slot % COLUMNS) as u32, (slot / COLUMNS) as u32)
}

fn grow_outlines(inked: impl Fn(i32, i32) -> bool) -> TextureResource {
    let size = point(OUTLINES.width * COLUMNS as i32, OUTLINES.height * ROWS as i32);
    let outlines = blank_texture(size, TexturePixelKind::RGBA8);
    let pixels = (0..FONT.height * ROWS as i32)
        .flat_map(|y| (0..FONT.width * COLUMNS as i32).map(move |x| (x, y)));
    {
        let mut texture = outlines.data_ref();
        let mut texture = texture.modify();
        for (x, y) in pixels.filter(|&(x, y)| inked(x, y)) {
            let corner = point(x + x / FONT.width * 2, y + y / FONT.height * 2);
            for row in corner.y..corner.y + 3 {
                texture.data_mut()[(row * size.x + corner.x) as usize * 4..][..3 * 4].fill(u8::MAX);
            }
        }
    }
    outlines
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
            let area = frame_of(FONT, slot).area;
            let has_ink = |&x: &i32| (0..area.h()).any(|y| inked(area.x() + x, area.y() + y));
            (0..area.w()).rfind(has_ink).map_or(0, |x| x + 1)
        };
        let ink_widths = (0..COLUMNS * ROWS).map(ink_width).collect();
        Ok(Self { ink_widths, outlines: grow_outlines(inked) })
    }

    pub fn has(&self, letter: char) -> bool {
        letter == ' ' || slot_of(letter).is_some_and(|slot| self.ink_widths[slot] > 0)
    }

    /// The picture of `letter`, or of a question mark where the font has none.
    pub fn glyph(&self, letter: char) -> Frame {
        let (slot, width) = self.slot_and_width(letter);
        frame_of(FONT, slot).crop(Area::new(0, 0, width, FONT.height))
    }

    /// It reaches a pixel past the glyph on each side.
    pub fn outline(&self, letter: char) -> Frame {
        let (slot, width) = self.slot_and_width(letter);
        frame_of(OUTLINES, slot).crop(Area::new(0, 0, width + 2, OUTLINES.height))
    }

    fn slot_and_width(&self, letter: char) -> (usize, i32) {
        let shown = if self.has(letter) { letter } else { '?' };
        let slot = slot_of(shown).unwrap_or_default();
        (slot, if shown == ' ' { SPACE_WIDTH } else { self.ink_widths[slot] })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, platform::DataDir};

    #[test]
    fn an_outline_covers_exactly_the_pixels_that_are_or_touch_its_letters_ink() {
        let host = Host::new(&DataDir::find().unwrap(), Game).unwrap();
        let (font, glyphs) = (Font::load(&host).unwrap(), FONT.load(&host).unwrap());
        let is_inked = |texture: &TextureResource, frame: Frame, x: i32, y: i32| {
            let (at, width) =
                (frame.area.position + point(x, y), frame.sheet.width * COLUMNS as i32);
            (0..frame.area.w()).contains(&x)
                && (0..frame.area.h()).contains(&y)
                && texture.data_ref().data()[(at.y * width + at.x) as usize * 4 + 3] > 0
        };
        for letter in "A gÑ¿→語".chars() {
            for (x, y) in
                (0..OUTLINES.width).flat_map(|x| (0..OUTLINES.height).map(move |y| (x, y)))
            {
                let touches =
                    (0..9).any(|n| is_inked(&glyphs, font.glyph(letter), x - n % 3, y - n / 3));
                assert_eq!(is_inked(&font.outlines, font.outline(letter), x, y), touches);
            }
        }
    }
}
