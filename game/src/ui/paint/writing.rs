//! Lines and paragraphs of text.

use crate::{
    engine::render::font::{Size, as_drawn},
    ui::prelude::*,
};

/// How text is written. A colour serves as a plain one.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    color: Color,
    align: Align,
    scale: i32,
    is_outlined: bool,
    may_be_cut: bool,
}

impl From<Color> for Pen {
    fn from(color: Color) -> Self {
        Self { color, align: Align::Start, scale: 1, is_outlined: false, may_be_cut: false }
    }
}

pub trait PenStyle: Into<Pen> {
    fn centered(self) -> Pen {
        Pen { align: Align::Middle, ..self.into() }
    }

    fn right_aligned(self) -> Pen {
        Pen { align: Align::End, ..self.into() }
    }

    fn scaled(self, scale: i32) -> Pen {
        Pen { scale, ..self.into() }
    }

    /// With a black edge, to be read over any picture.
    fn outlined(self) -> Pen {
        Pen { is_outlined: true, ..self.into() }
    }

    /// For names and the like, of any length. Other text that has to be cut fails a test.
    fn may_be_cut(self) -> Pen {
        Pen { may_be_cut: true, ..self.into() }
    }
}

impl PenStyle for Pen {}
impl PenStyle for Color {}

impl Painter<'_> {
    /// Calls `draw` with the large font, if the player has asked for that and it `fits`.
    pub fn enlarged(&mut self, fits: impl FnOnce(&Self) -> bool, draw: impl FnOnce(&mut Self)) {
        let usual = self.font;
        if self.settings.large_text {
            self.font = usual.large();
            self.font = if fits(self) { self.font } else { usual };
        }
        draw(self);
        self.font = usual;
    }

    /// Writes one line, halfway down `area`.
    pub fn write(&mut self, line: &str, area: Area, pen: impl Into<Pen>) {
        let pen = pen.into();
        self.enlarged(
            |it| {
                pen.scale == 1
                    && it.font.size.line_height <= area.h()
                    && it.font.width(line) <= area.w()
            },
            |it| it.write_as_it_is(line, area, pen),
        );
    }

    fn write_as_it_is(&mut self, line: &str, area: Area, pen: Pen) {
        let shown = self.font.shorten(line, area.w() / pen.scale);
        assert!(!cfg!(test) || pen.may_be_cut || shown == line, "this does not fit: {line}");
        let Size { sheet, line_height, .. } = self.font.size;
        // The empty rows above the letters may stick out, as far as those of the next line would.
        let drop = (area.h() - sheet.height * pen.scale).max(line_height - sheet.height + 1) / 2;
        self.write_at(&shown, area.position + point(pen.align.offset(area.w()), drop), pen);
    }

    /// The same for the text `id`.
    pub fn label(&mut self, id: &str, area: Area, pen: impl Into<Pen>) {
        self.write(&self.text.get(id), area, pen);
    }

    /// How high `text` is in lines of that `width`.
    pub fn height_of(&self, text: &str, width: i32) -> i32 {
        self.font.wrap(text, width).len() as i32 * self.font.size.line_height
    }

    /// Writes lines from the top of `area` down.
    pub fn paragraph(&mut self, text: &str, area: Area, pen: impl Into<Pen>) {
        let pen = pen.into();
        self.enlarged(
            |it| it.height_of(text, area.w()) <= area.h(),
            |painter| {
                let (lines, height) =
                    (painter.font.wrap(text, area.w()), painter.font.size.line_height);
                let room = (area.h() / height) as usize;
                assert!(
                    !cfg!(test) || pen.may_be_cut || lines.len() <= room,
                    "this does not fit: {text}"
                );
                for (row, line) in lines.iter().take(room).enumerate() {
                    painter.write_as_it_is(line, area.row(row, height), pen);
                }
            },
        );
    }

    /// Writes one line where it belongs to a picture. `anchor` is on its top edge, at the end or
    /// middle that the pen aligns.
    pub fn write_at(&mut self, line: &str, anchor: Point, pen: impl Into<Pen>) {
        let Pen { color, align, scale, is_outlined, .. } = pen.into();
        let (start, line) =
            (anchor - point(align.offset(self.font.width(line) * scale), 0), as_drawn(line));
        #[cfg(any(test, target_family = "wasm"))]
        self.picture.lines.push((line.to_string(), start));
        for is_outline in [true, false].into_iter().filter(|&it| is_outlined || !it) {
            let mut position = start;
            for letter in line.chars() {
                let glyph = self.font.glyph(letter);
                let (frame, offset, color) = match is_outline {
                    true => (glyph.outline, glyph.offset.add_scalar(-1), BLACK),
                    false => (glyph.ink, glyph.offset, color),
                };
                let area =
                    Area { position: position + offset * scale, size: frame.area.size * scale };
                self.stretch(frame, area, color);
                position.x += self.font.advance(letter) * scale;
            }
        }
    }

    /// The same for words that move with the scene: at the canvas's edge they go.
    pub fn write_in_the_world(&mut self, line: &str, anchor: Point, color: Color) {
        if self.canvas.inset(self.font.width(line) + 1, -16).contains(anchor) {
            self.write_at(line, anchor, color.centered().outlined());
        }
    }

    /// One line on a plate at the top of `area`, to be read over any picture.
    pub fn banner(&mut self, line: &str, area: Area, pen: impl Into<Pen>) {
        let pen = pen.into();
        self.enlarged(
            |it| pen.scale == 1 && it.font.width(line) + 14 <= area.w(),
            |painter| {
                let size = point(painter.font.width(line), 16) * pen.scale + point(14, 6);
                let plate =
                    area.place(point(size.x.min(area.w()), size.y), Align::Middle, Align::Start);
                painter.panel(Skin::Plate, plate);
                painter.write_as_it_is(line, plate.inset(7, 0), pen.centered());
            },
        );
    }

    /// The canvas from `top` down.
    pub fn below(&self, top: i32) -> Area {
        self.canvas.rows([Px(top), Fill])[1]
    }

    /// The lowest part of the canvas, of that `height`.
    pub fn foot(&self, height: i32) -> Area {
        self.canvas.rows([Fill, Px(height)])[1]
    }

    /// Names a seed, of any length.
    pub fn seed(&mut self, seed: &str, area: Area, pen: Pen) {
        self.write(&self.text.with("seed", [("seed", seed.into())]), area, pen.may_be_cut());
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        engine::{render::sheet::FONT, testing::loaded, text::Language},
        ui::{prelude::*, testing::Bench},
    };
    use std::collections::BTreeSet;

    type Pixels = BTreeSet<(i32, i32)>;

    /// The ink of `text` and its outline, as they would reach the canvas.
    fn drawn(bench: &Bench, text: &str) -> [Pixels; 2] {
        let picture =
            bench.paint(|painter| painter.write_at(text, point(20, 20), WHITE.outlined()));
        let sheets =
            [vec![(FONT, loaded(bench.runtime.assets.load(FONT.path)))], picture.made].concat();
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

    #[test]
    fn an_outline_covers_exactly_the_pixels_that_are_or_touch_its_letters_ink() {
        let bench = Bench::new(Language::ENGLISH);
        let [ink, outline] = drawn(&bench, "A gÑ¿→語жł");
        let around = |&(x, y): &(i32, i32)| (0..9).map(move |n| (x + n % 3 - 1, y + n / 3 - 1));
        assert!(!ink.is_empty() && outline == ink.iter().flat_map(around).collect());
    }

    #[test]
    fn names_in_any_script_each_have_a_picture_of_their_own() {
        let bench = Bench::new(Language::ENGLISH);
        let names =
            ["Анна", "Олег", "????", "Paweł", "Pawe?", "李明", "王芳", "שרה", "علي", "🦌", "🐗"];
        let pictures = BTreeSet::from(names.map(|name| drawn(&bench, name)));
        assert_eq!(pictures.len(), names.len());
    }

    #[test]
    fn an_accent_is_drawn_on_its_letter_however_it_is_stored() {
        let bench = Bench::new(Language::ENGLISH);
        assert_eq!(drawn(&bench, "an\u{303}o"), drawn(&bench, "año"));
        bench.paint(|painter| assert_eq!(painter.font.width("ส\u{e35}"), painter.font.width("ส")));
    }

    #[test]
    fn letters_are_still_right_after_more_than_the_fallback_has_room_for() {
        let bench = Bench::new(Language::ENGLISH);
        let first = drawn(&bench, "語");
        for line in Vec::from_iter('\u{4e00}'..'\u{5400}').chunks(100) {
            drawn(&bench, &String::from_iter(line));
        }
        assert_eq!(drawn(&bench, "語"), first);
    }
}
