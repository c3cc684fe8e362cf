//! Drawing over the scene, in whole pixels of the canvas: (0,0) is its top left.
//!
//! A painter only lists quads, so screens can be laid out and tested without a window.

use crate::engine::{
    Picture, SceneView,
    input::Spot,
    render::{
        font::{Font, as_drawn},
        palette::{BLACK, SLATE, UNTINTED},
        sheet::{Frame, Sheet},
    },
};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    resource::texture::TextureResource,
};
use std::mem::take;

pub type Point = Vector2<i32>;
pub type Area = Rect<i32>;

pub const CANVAS_WIDTH: i32 = 640;
pub const CANVAS_HEIGHT: i32 = 360;
pub const CANVAS: Point = point(CANVAS_WIDTH, CANVAS_HEIGHT);

pub const fn point(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

#[derive(Clone, Copy, Debug)]
pub struct Quad {
    /// None for a plain fill.
    pub frame: Option<Frame>,
    pub area: Area,
    pub color: Color,
}

impl Quad {
    pub fn sheet(&self) -> Option<Sheet> {
        self.frame.map(|frame| frame.sheet)
    }
}

#[derive(Clone, Copy, Debug)]
enum Align {
    Left,
    Center,
    Right,
}

/// How a line of text is written.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    color: Color,
    align: Align,
    pub scale: i32,
    outlined: bool,
}

impl Pen {
    pub const fn new(color: Color) -> Self {
        Self { color, align: Align::Left, scale: 1, outlined: false }
    }

    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right_aligned(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn scaled(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    /// With a black edge, to be read over any picture.
    pub const fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }
}

pub struct Painter<'a> {
    pub font: &'a Font,
    quads: Vec<Quad>,
    made: Vec<(Sheet, TextureResource)>,
    spots: Vec<Spot>,
    /// Where text is being typed. A screen that takes text sets it.
    pub caret: Option<Area>,
}

impl<'a> Painter<'a> {
    pub fn new(font: &'a Font) -> Self {
        Self { font, quads: Vec::new(), made: Vec::new(), spots: Vec::new(), caret: None }
    }

    /// What was drawn, from bottom to top, over `scene`.
    pub fn finish(&mut self, scene: Option<SceneView>) -> Picture {
        self.made.extend(self.font.finish_picture());
        let (overlay, made) = (take(&mut self.quads), take(&mut self.made));
        Picture { scene, overlay, made, spots: take(&mut self.spots), caret: self.caret.take() }
    }

    /// Marks a place for the mouse.
    pub fn spot(&mut self, spot: Spot) {
        self.spots.push(spot);
    }

    /// Gives the picture of a `sheet` that no file holds.
    pub fn supply(&mut self, sheet: Sheet, texture: &TextureResource) {
        self.made.push((sheet, texture.clone()));
    }

    pub fn fill(&mut self, area: Area, color: Color) {
        self.quads.push(Quad { frame: None, area, color });
    }

    pub fn stretch(&mut self, frame: Frame, area: Area, color: Color) {
        self.quads.push(Quad { frame: Some(frame), area, color });
    }

    pub fn sprite(&mut self, frame: impl Into<Frame>, top_left: Point) {
        let frame = frame.into();
        self.stretch(frame, Area { position: top_left, size: frame.area.size }, UNTINTED);
    }

    pub fn sprite_centered(&mut self, frame: impl Into<Frame>, center: Point) {
        let frame = frame.into();
        self.sprite(frame, center - frame.area.size / 2);
    }

    /// Writes one line. `anchor` is on its top edge, at the end or middle that the pen aligns.
    pub fn text(&mut self, text: &str, anchor: Point, pen: Pen) {
        let width = self.font.width(text) * pen.scale;
        let start = match pen.align {
            Align::Left => anchor,
            Align::Center => anchor - point(width / 2, 0),
            Align::Right => anchor - point(width, 0),
        };
        let text = as_drawn(text);
        for is_outline in [true, false].into_iter().filter(|&it| pen.outlined || !it) {
            let mut position = start;
            for letter in text.chars() {
                let glyph = self.font.glyph(letter);
                let (frame, offset, color) = match is_outline {
                    true => (glyph.outline, glyph.offset.add_scalar(-1), BLACK),
                    false => (glyph.ink, glyph.offset, pen.color),
                };
                let size = frame.area.size * pen.scale;
                self.stretch(frame, Area { position: position + offset * pen.scale, size }, color);
                position.x += self.font.advance(letter) * pen.scale;
            }
        }
    }

    /// Like [`text`](Self::text), for words that move with the scene: at the canvas's edge they go.
    pub fn text_in_the_world(&mut self, text: &str, anchor: Point, pen: Pen) {
        let margin = self.font.width(text) * pen.scale + 1;
        if (margin..CANVAS.x - margin).contains(&anchor.x) && (-16..CANVAS.y).contains(&anchor.y) {
            self.text(text, anchor, pen);
        }
    }

    /// A bar in a black frame, filled from the left by `part` of `whole`.
    pub fn gauge(&mut self, area: Area, (part, whole): (u32, u32), color: Color) {
        self.fill(area, BLACK);
        let inside = area.inflate(-1, -1);
        let width = (u64::from(part.min(whole)) * inside.w() as u64).div_ceil(whole.max(1).into());
        self.fill(inside, SLATE);
        self.fill(Area { size: point(width as i32, inside.h()), ..inside }, color);
    }
}
