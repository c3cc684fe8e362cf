//! Boxes, key caps and paragraphs that screens are made of.

use super::painter::{Area, CANVAS, Painter, Pen, Point, point};
use crate::engine::{
    input::{Button, Spot},
    render::{
        font::LINE_HEIGHT,
        palette::{BLACK, UNTINTED, WHITE, YELLOW},
        sheet::{FONT, NINE_SLICES},
    },
};
use fyrox::core::color::Color;

const CORNER: i32 = 8;
const KEY_HEIGHT: i32 = 18;
const KEY_GAP: i32 = 2;
const CAPTION_GAP: i32 = 5;

/// The looks of a box, in the order of their sheet.
#[derive(Clone, Copy, Debug)]
pub enum Skin {
    Panel,
    Plate,
    Selection,
    KeyCap,
    Slot,
}

/// Keys, if any, and what they do.
#[derive(Clone, Debug)]
pub struct Hint {
    pub keys: Vec<String>,
    pub caption: String,
    pub color: Color,
    /// What a click on it presses.
    pub button: Option<Button>,
}

impl Hint {
    pub fn new(keys: impl IntoIterator<Item = String>, caption: String) -> Self {
        Self { keys: keys.into_iter().collect(), caption, color: WHITE, button: None }
    }

    /// Words without a key.
    pub fn remark(caption: String, color: Color) -> Self {
        Self { color, ..Self::new([], caption) }
    }

    pub fn unclickable(self) -> Self {
        Self { button: None, ..self }
    }
}

impl Painter<'_> {
    /// A box whose corners keep their size while its edges and middle stretch.
    pub fn panel(&mut self, skin: Skin, area: Area) {
        let frame = NINE_SLICES.frame(skin as u32, 0);
        let thirds =
            |length: i32| [(0, CORNER), (CORNER, length - 2 * CORNER), (length - CORNER, CORNER)];
        for (row, (y, height)) in (0..).zip(thirds(area.h())) {
            for (column, (x, width)) in (0..).zip(thirds(area.w())) {
                let slice = frame.crop(Area::new(column * CORNER, row * CORNER, CORNER, CORNER));
                self.stretch(slice, Area::new(area.x() + x, area.y() + y, width, height), UNTINTED);
            }
        }
    }

    /// Writes as much of `text` as fits in `lines` lines of `width` pixels.
    pub fn paragraph(&mut self, text: &str, anchor: Point, (width, lines): (i32, usize), pen: Pen) {
        for (row, line) in (0..).zip(self.font.wrap(text, width).iter().take(lines)) {
            self.text(line, anchor + point(0, row * LINE_HEIGHT), pen);
        }
    }

    /// One line on a plate in the middle of the canvas's width, to be read over any picture.
    pub fn banner(&mut self, text: &str, top: i32, pen: Pen) {
        let size = point(self.font.width(text), FONT.height) * pen.scale + point(14, 6);
        self.panel(Skin::Plate, Area { position: point((CANVAS.x - size.x) / 2, top), size });
        self.text(text, point(CANVAS.x / 2, top + 3), pen.centered());
    }

    /// What an input method has so far, where it will be typed.
    pub fn composition(&mut self, text: &str) {
        if let Some(caret) = self.caret.filter(|_| !text.is_empty()) {
            let hint = Hint::remark(self.font.tail(text, CANVAS.x / 2).into(), YELLOW);
            let middle = point(self.hint_width(&hint) / 2 + 6, caret.h() / 2);
            self.prompt(&[hint], caret.position + middle);
        }
    }

    fn key_width(&self, label: &str) -> i32 {
        (self.font.width(label) + 8).max(KEY_HEIGHT)
    }

    fn keys_width(&self, hint: &Hint) -> i32 {
        let keys: i32 = hint.keys.iter().map(|key| self.key_width(key) + KEY_GAP).sum();
        if keys == 0 { 0 } else { keys - KEY_GAP + CAPTION_GAP }
    }

    pub fn hint_width(&self, hint: &Hint) -> i32 {
        self.keys_width(hint) + self.font.width(&hint.caption)
    }

    pub fn hint(&mut self, hint: &Hint, top_left: Point) {
        if hint.button.is_some() {
            let area = Area { position: top_left, size: point(self.hint_width(hint), KEY_HEIGHT) };
            self.spot(Spot { area, button: hint.button, ..Spot::default() });
        }
        let mut x = top_left.x;
        for key in &hint.keys {
            let width = self.key_width(key);
            self.panel(Skin::KeyCap, Area::new(x, top_left.y, width, KEY_HEIGHT));
            self.text(key, point(x + width / 2, top_left.y), Pen::new(BLACK).centered());
            x += width + KEY_GAP;
        }
        let caption_at = top_left + point(self.keys_width(hint), 1);
        self.text(&hint.caption, caption_at, Pen::new(hint.color));
    }

    /// The hints at the foot of a screen.
    pub fn footer(&mut self, hints: &[Hint]) {
        self.prompt(hints, point(CANVAS.x / 2, CANVAS.y - 15));
    }

    /// A [`hint_plate`](Self::hint_plate) that may be anywhere on the canvas.
    pub fn prompt(&mut self, hints: &[Hint], center: Point) {
        self.hint_plate(hints, center, Area::new(0, 0, CANVAS.x, CANVAS.y));
    }

    /// Hints side by side on a plate centred on `center`, moved as far as needed to stay `within`.
    pub fn hint_plate(&mut self, hints: &[Hint], center: Point, within: Area) {
        const GAP: i32 = 14;
        let keyed = hints.iter().any(|hint| !hint.keys.is_empty());
        let margin = point(6, if keyed { 3 } else { 0 });
        let width = hints.iter().map(|hint| self.hint_width(hint) + GAP).sum::<i32>() - GAP;
        let size = point(width, KEY_HEIGHT) + margin * 2;
        let last = within.position + within.size - size;
        let position = (center - size / 2).inf(&last).sup(&within.position);
        self.panel(Skin::Plate, Area { position, size });
        let mut at = position + margin;
        for hint in hints {
            self.hint(hint, at);
            at.x += self.hint_width(hint) + GAP;
        }
    }
}
