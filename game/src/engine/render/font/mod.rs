//! The pixel font: Latin-1 and four arrows, each letter as wide as its ink. All other letters come
//! from the fallback.

mod fallback;
mod order;

use super::sheet::{FONT, Frame, Sheet};
use crate::{
    engine::{
        assets::textures::blank_texture,
        error::{Error, Result},
        runtime::Runtime,
    },
    ui::paint::painter::{Area, Point, point},
};
use fallback::Fallback;
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource};
pub use order::as_drawn;
use std::cell::RefCell;

const COLUMNS: usize = 16;
const ROWS: usize = 14;
const SPACE_WIDTH: i32 = 3;
/// These take the slots of the unprintable code points from 128.
const ARROWS: [char; 4] = ['←', '↑', '→', '↓'];

/// Each letter grown by a pixel all round, so that an outline takes one quad and not eight.
const OUTLINES: Sheet = Sheet::new("the font's outlines", FONT.width + 2, FONT.height + 2);

pub const LINE_HEIGHT: i32 = 14;

pub struct Font {
    /// By slot; 0 where nothing is drawn.
    ink_widths: Vec<i32>,
    outlines: TextureResource,
    fallback: RefCell<Fallback>,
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
    pub fn load(runtime: &Runtime) -> Result<Self> {
        let texture = runtime.load::<Texture>(FONT.path)?;
        let texture = texture.data_ref();
        let (width, height) = (FONT.width * COLUMNS as i32, FONT.height * ROWS as i32);
        let fits = matches!(texture.kind(), TextureKind::Rectangle { width: w, height: h }
            if (w as i32, h as i32) == (width, height));
        if !fits || texture.pixel_kind() != TexturePixelKind::RGBA8 {
            let cause = format!("the font must be an RGBA picture of {width}x{height} pixels");
            return Err(Error::file(runtime.data.resolve(FONT.path), cause));
        }
        let inked = |x: i32, y: i32| texture.data()[(y * width + x) as usize * 4 + 3] > 0;
        let ink_width = |slot| {
            let area = frame_of(FONT, slot).area;
            let has_ink = |&x: &i32| (0..area.h()).any(|y| inked(area.x() + x, area.y() + y));
            (0..area.w()).rfind(has_ink).map_or(0, |x| x + 1)
        };
        let ink_widths = (0..COLUMNS * ROWS).map(ink_width).collect();
        Ok(Self { ink_widths, outlines: grow_outlines(inked), fallback: RefCell::default() })
    }

    /// Whether the game's own font has it.
    #[cfg(test)]
    pub fn has(&self, letter: char) -> bool {
        self.slot_and_width(letter).is_some()
    }

    fn slot_and_width(&self, letter: char) -> Option<(usize, i32)> {
        let slot = slot_of(letter)?;
        let width = if letter == ' ' { SPACE_WIDTH } else { self.ink_widths[slot] };
        (width > 0).then_some((slot, width))
    }

    pub fn glyph(&self, letter: char) -> Glyph {
        let Some((slot, width)) = self.slot_and_width(letter) else {
            return self.fallback.borrow_mut().glyph(letter);
        };
        Glyph {
            ink: frame_of(FONT, slot).crop(Area::new(0, 0, width, FONT.height)),
            outline: frame_of(OUTLINES, slot).crop(Area::new(0, 0, width + 2, OUTLINES.height)),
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
        [(OUTLINES, self.outlines.clone())].into_iter().chain(fallback).collect()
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

#[cfg(test)]
mod tests {
    use super::Font;
    use crate::{
        Game,
        engine::{
            DataDir,
            render::{
                palette::{BLACK, WHITE},
                sheet::{FONT, Frame},
            },
            runtime::Runtime,
        },
        ui::paint::painter::{Painter, Pen, point},
    };
    use std::collections::BTreeSet;

    type Pixels = BTreeSet<(i32, i32)>;

    /// The ink of `text` and its outline, as they would reach the canvas.
    fn drawn(runtime: &Runtime, font: &Font, text: &str) -> [Pixels; 2] {
        let mut painter = Painter::new(font);
        painter.text(text, point(0, 0), Pen::new(WHITE).outlined());
        let picture = painter.finish(None);
        let sheets = [vec![(FONT, FONT.load(runtime).unwrap())], picture.made].concat();
        [WHITE, BLACK].map(|color| {
            let mut pixels = Pixels::new();
            for quad in picture.overlay.iter().filter(|quad| quad.color == color) {
                let Frame { sheet, area } = quad.frame.unwrap();
                let texture = sheets.iter().find(|it| it.0 == sheet).unwrap().1.data_ref();
                let width = texture.kind().rectangle_size().unwrap().x as i32;
                for (x, y) in (0..area.w()).flat_map(|x| (0..area.h()).map(move |y| (x, y))) {
                    if texture.data()[((area.y() + y) * width + area.x() + x) as usize * 4 + 3] > 0
                    {
                        pixels.insert((quad.area.x() + x, quad.area.y() + y));
                    }
                }
            }
            pixels
        })
    }

    fn runtime_and_font() -> (Runtime, Font) {
        let runtime = Runtime::new(&DataDir::find().unwrap(), Game).unwrap();
        let font = Font::load(&runtime).unwrap();
        (runtime, font)
    }

    #[test]
    fn an_outline_covers_exactly_the_pixels_that_are_or_touch_its_letters_ink() {
        let (runtime, font) = runtime_and_font();
        let [ink, outline] = drawn(&runtime, &font, "A gÑ¿→語ж");
        let around = |&(x, y): &(i32, i32)| (0..9).map(move |n| (x + n % 3 - 1, y + n / 3 - 1));
        assert!(!ink.is_empty() && outline == ink.iter().flat_map(around).collect());
    }

    #[test]
    fn names_in_any_script_each_have_a_picture_of_their_own() {
        let (runtime, font) = runtime_and_font();
        let names =
            ["Анна", "Олег", "????", "Paweł", "Pawe?", "李明", "王芳", "שרה", "علي", "🦌", "🐗"];
        let pictures = BTreeSet::from(names.map(|name| drawn(&runtime, &font, name)));
        assert_eq!(pictures.len(), names.len());
    }

    #[test]
    fn an_accent_is_drawn_on_its_letter_however_it_is_stored() {
        let (runtime, font) = runtime_and_font();
        assert_eq!(drawn(&runtime, &font, "an\u{303}o"), drawn(&runtime, &font, "año"));
        assert_eq!(font.width("ส\u{e35}"), font.width("ส"));
    }

    #[test]
    fn letters_are_still_right_after_more_than_the_fallback_has_room_for() {
        let (runtime, font) = runtime_and_font();
        let first = drawn(&runtime, &font, "語");
        for line in Vec::from_iter('\u{4e00}'..'\u{5400}').chunks(100) {
            drawn(&runtime, &font, &String::from_iter(line));
        }
        assert_eq!(drawn(&runtime, &font, "語"), first);
    }
}
