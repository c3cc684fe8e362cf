//! The pixel font, in two sizes: Latin-1, Cyrillic and a few signs, each letter as wide as its ink.
//! All other letters come from the fallback.

mod fallback;
mod unifont;

use super::sheet::{FONT, LARGE_FONT};
use crate::engine::{assets::textures::blank_texture, prelude::*};
use fallback::Fallback;
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource};
use std::{borrow::Cow, cell::RefCell, ops::Range, rc::Rc};
use unicode_bidi::{Level, ParagraphBidiInfo};

const COLUMNS: usize = 16;
const ROWS: usize = 20;
/// These take the slots of the unprintable code points from 128.
const SIGNS: [char; 6] = ['←', '↑', '→', '↓', '—', '№'];
/// These follow Latin-1.
const CYRILLIC: Range<char> = '\u{400}'..'\u{460}';
/// No letter before this one combines, joins or runs leftwards.
const FIRST_MARK: char = '\u{300}';

pub const LINE_HEIGHT: i32 = 14;

/// One size of the font.
#[derive(Clone, Copy)]
pub struct Size {
    pub sheet: Sheet,
    /// Each letter grown by a pixel all round, so that an outline takes one quad and not eight.
    outlines: Sheet,
    pub line_height: i32,
    space_width: i32,
}

const USUAL: Size = Size {
    sheet: FONT,
    outlines: Sheet::new("the font's outlines", FONT.width + 2, FONT.height + 2),
    line_height: LINE_HEIGHT,
    space_width: 3,
};
const LARGE: Size = Size {
    sheet: LARGE_FONT,
    outlines: Sheet::new("the large font's outlines", LARGE_FONT.width + 2, LARGE_FONT.height + 2),
    line_height: 16,
    space_width: 4,
};

pub struct Font {
    pub size: Size,
    /// By slot; 0 where nothing is drawn.
    ink_widths: Vec<i32>,
    outlines: TextureResource,
    fallback: Rc<RefCell<Fallback>>,
    large: Option<Box<Self>>,
}

/// How one letter is drawn.
pub struct Glyph {
    pub ink: Frame,
    /// It reaches a pixel past the ink on each side.
    pub outline: Frame,
    /// From where the letter before ended, on the line's top edge.
    pub offset: Point,
}

fn slot_of(letter: char) -> Option<usize> {
    let code = match letter {
        ' '..='\u{ff}' if !letter.is_control() => letter as usize,
        _ if CYRILLIC.contains(&letter) => 256 + letter as usize - CYRILLIC.start as usize,
        _ => 128 + SIGNS.iter().position(|&sign| sign == letter)?,
    };
    Some(code - 32)
}

fn frame_of(sheet: Sheet, slot: usize) -> Frame {
    sheet.frame((slot % COLUMNS) as u32, (slot / COLUMNS) as u32)
}

fn grow_outlines(
    Size { sheet, outlines, .. }: Size,
    inked: impl Fn(i32, i32) -> bool,
) -> TextureResource {
    let size = point(outlines.width * COLUMNS as i32, outlines.height * ROWS as i32);
    let outlines = blank_texture(size, TexturePixelKind::RGBA8);
    let pixels = (0..sheet.height * ROWS as i32)
        .flat_map(|y| (0..sheet.width * COLUMNS as i32).map(move |x| (x, y)));
    {
        let mut texture = outlines.data_ref();
        let mut texture = texture.modify();
        for (x, y) in pixels.filter(|&(x, y)| inked(x, y)) {
            let corner = point(x + x / sheet.width * 2, y + y / sheet.height * 2);
            for row in corner.y..corner.y + 3 {
                texture.data_mut()[(row * size.x + corner.x) as usize * 4..][..3 * 4].fill(u8::MAX);
            }
        }
    }
    outlines
}

impl Font {
    pub async fn load(assets: &Assets) -> Result<Self> {
        let fallback = Rc::default();
        let large = Self::load_size(assets, LARGE, Rc::clone(&fallback)).await?;
        Ok(Self { large: Some(large.into()), ..Self::load_size(assets, USUAL, fallback).await? })
    }

    pub fn large(&self) -> &Self {
        self.large.as_deref().unwrap_or(self)
    }

    async fn load_size(
        assets: &Assets,
        size: Size,
        fallback: Rc<RefCell<Fallback>>,
    ) -> Result<Self> {
        let sheet = size.sheet;
        let texture = assets.load::<Texture>(sheet.path).await?;
        let texture = texture.data_ref();
        let (width, height) = (sheet.width * COLUMNS as i32, sheet.height * ROWS as i32);
        let fits = matches!(texture.kind(), TextureKind::Rectangle { width: w, height: h }
            if (w as i32, h as i32) == (width, height));
        if !fits || texture.pixel_kind() != TexturePixelKind::RGBA8 {
            let cause = format!("the font must be an RGBA picture of {width}x{height} pixels");
            return Err(Error::file(assets.data.resolve(sheet.path), cause));
        }
        let inked = |x: i32, y: i32| texture.data()[(y * width + x) as usize * 4 + 3] > 0;
        let ink_width = |slot| {
            let area = frame_of(sheet, slot).area;
            let has_ink = |&x: &i32| (0..area.h()).any(|y| inked(area.x() + x, area.y() + y));
            (0..area.w()).rfind(has_ink).map_or(0, |x| x + 1)
        };
        let ink_widths = (0..COLUMNS * ROWS).map(ink_width).collect();
        Ok(Self { size, ink_widths, outlines: grow_outlines(size, inked), fallback, large: None })
    }

    fn slot_and_width(&self, letter: char) -> Option<(usize, i32)> {
        let slot = slot_of(letter)?;
        let width = if letter == ' ' { self.size.space_width } else { self.ink_widths[slot] };
        (width > 0).then_some((slot, width))
    }

    pub fn glyph(&self, letter: char) -> Glyph {
        let Size { sheet, outlines, .. } = self.size;
        let Some((slot, width)) = self.slot_and_width(letter) else {
            // It stands on the same line as the others.
            let glyph = self.fallback.borrow_mut().glyph(letter);
            return Glyph {
                offset: glyph.offset + point(0, sheet.height - USUAL.sheet.height),
                ..glyph
            };
        };
        Glyph {
            ink: frame_of(sheet, slot).crop(Area::new(0, 0, width, sheet.height)),
            outline: frame_of(outlines, slot).crop(Area::new(0, 0, width + 2, outlines.height)),
            offset: Point::zeros(),
        }
    }

    /// How far `letter` moves the next one along.
    pub fn advance(&self, letter: char) -> i32 {
        let own = self.slot_and_width(letter).map(|(_, width)| width + 1);
        own.unwrap_or_else(|| self.fallback.borrow_mut().advance(letter))
    }

    /// The sheets that no file holds, for the picture that has just been drawn.
    pub fn finish_picture(&self) -> Vec<(Sheet, TextureResource)> {
        let fallback = self.fallback.borrow_mut().finish_picture();
        [self, self.large()]
            .map(|it| (it.size.outlines, it.outlines.clone()))
            .into_iter()
            .chain(fallback)
            .collect()
    }

    pub fn width(&self, text: &str) -> i32 {
        (as_drawn(text).chars().map(|letter| self.advance(letter)).sum::<i32>() - 1).max(0)
    }

    /// Breaks `text` into lines of at most `width` pixels, between words where it can.
    pub fn wrap(&self, text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while let Some(first) = rest.chars().next() {
            let fitting = self.fitting(rest, width).max(first.len_utf8());
            let spaces = rest.match_indices(' ').map(|(index, _)| index);
            let spaces = spaces.take_while(|&index| index <= fitting);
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
            room -= self.advance(letter);
            room < 0
        };
        text.char_indices().find(overflows).map_or(text.len(), |(index, _)| index)
    }

    /// As much of the end of `text` as fits in `width` pixels.
    pub fn tail<'a>(&self, text: &'a str, width: i32) -> &'a str {
        let mut room = width + 1;
        let fitting = text.char_indices().rev().take_while(|&(_, letter)| {
            room -= self.advance(letter);
            room >= 0
        });
        &text[fitting.last().map_or(text.len(), |(index, _)| index)..]
    }

    /// `text` if it fits in `width` pixels, or else as much as fits before three dots.
    pub fn shorten(&self, text: &str, width: i32) -> String {
        if self.width(text) <= width {
            return text.into();
        }
        format!("{}...", &text[..self.fitting(text, width - self.width("...") - 1)])
    }
}

/// From text as it is stored to its letters as they stand on a line, left to right.
/// Accents join their letters, Arabic letters each other, and words that run leftwards are turned.
pub fn as_drawn(text: &str) -> Cow<'_, str> {
    if text.chars().all(|letter| letter < FIRST_MARK || slot_of(letter).is_some()) {
        return text.into();
    }
    // Spaces at the ends take room too.
    let inner = text.trim_matches(' ');
    let text = text.replacen(inner, &ar_reshaper::reshape_line(user_text::plain(inner)), 1);
    // The game's own lines run rightwards, whatever name they begin with.
    let line = ParagraphBidiInfo::new(&text, Some(Level::ltr()));
    line.reorder_line(0..text.len()).into_owned().into()
}

#[cfg(test)]
mod tests {
    use super::{Font, as_drawn};

    impl Font {
        /// Whether the game's own font has it.
        pub fn has(&self, letter: char) -> bool {
            self.slot_and_width(letter).is_some()
        }
    }

    #[test]
    fn hebrew_and_arabic_run_leftwards_within_a_line_that_does_not() {
        assert_eq!(as_drawn("\u{5d0}\u{5d1}: hi "), "\u{5d1}\u{5d0}: hi ");
        // A first and a last form of the letter beh.
        assert_eq!(as_drawn("\u{628}\u{628}"), "\u{fe90}\u{fe91}");
    }
}
