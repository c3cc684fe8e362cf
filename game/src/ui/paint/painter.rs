//! A painter only lists quads, so screens can be laid out and tested without a window.

use crate::{
    engine::{
        input::Controls,
        render::{
            font::Font,
            picture::{Picture, Quad},
            sheet::NINE_SLICES,
        },
        settings::Settings,
    },
    ui::prelude::*,
};
use fyrox::resource::texture::TextureResource;

const CORNER: i32 = 8;
const BOBBING_TIME: Ticks = Ticks::from_seconds(5);

/// The looks of a box, in the order of their sheet.
#[derive(Clone, Copy, Debug)]
pub enum Skin {
    Panel,
    Plate,
    Selection,
    KeyCap,
    Slot,
}

/// A picture in the making, and all that it may be made from.
pub struct Painter<'a> {
    pub picture: Picture,
    /// All of it. (0,0) is its top left.
    pub canvas: Area,
    /// Since the screen appeared.
    pub time: Ticks,
    pub font: &'a Font,
    pub text: &'a Text,
    pub controls: &'a Controls,
    pub settings: &'a Settings,
}

impl Painter<'_> {
    pub fn finish(mut self) -> Picture {
        self.picture.made.extend(self.font.finish_picture());
        self.picture
    }

    /// The time by which cursors and the logo bob. They rest while the player does, so that an idle
    /// menu draws nothing.
    pub fn bobbing(&self) -> Ticks {
        if self.controls.quiet.min(self.time) < BOBBING_TIME { self.time } else { Ticks::ZERO }
    }

    /// Marks a place for the mouse.
    pub fn spot(&mut self, spot: Spot) {
        self.picture.spots.push(spot);
    }

    /// Gives the picture of a `sheet` that no file holds.
    pub fn supply(&mut self, sheet: Sheet, texture: &TextureResource) {
        self.picture.made.push((sheet, texture.clone()));
    }

    pub fn fill(&mut self, area: Area, color: Color) {
        self.picture.overlay.push(Quad { frame: None, area, color });
    }

    /// A line along the top of `area`.
    pub fn rule(&mut self, area: Area, color: Color) {
        self.fill(area.row(0, 1), color);
    }

    pub fn stretch(&mut self, frame: Frame, area: Area, color: Color) {
        self.picture.overlay.push(Quad { frame: Some(frame), area, color });
    }

    pub fn sprite(&mut self, frame: impl Into<Frame>, top_left: Point) {
        let frame = frame.into();
        self.stretch(frame, frame.area.with_position(top_left), UNTINTED);
    }

    pub fn sprite_centered(&mut self, frame: impl Into<Frame>, center: Point) {
        let frame = frame.into();
        self.sprite(frame, center - frame.area.size / 2);
    }

    /// In the middle of `area`.
    pub fn icon(&mut self, frame: impl Into<Frame>, area: Area) {
        self.sprite_centered(frame, area.center());
    }

    /// Fills the canvas with a sheet of one picture.
    pub fn backdrop(&mut self, picture: Sheet) {
        self.scenery((picture, point(picture.width, picture.height) / 2), self.canvas);
    }

    /// Fills `area` with the part of a picture around `focus`. Past its edges, it is mirrored.
    pub fn scenery(&mut self, (picture, focus): (Sheet, Point), area: Area) {
        let (size, corner) = (point(picture.width, picture.height), area.center() - focus);
        for copy in (0..9).map(|index| point(index % 3 - 1, index / 3 - 1)) {
            let position = corner + copy.component_mul(&size);
            let Some(shown) = overlap(area, Area { position, size }) else { continue };
            let mut part = shown.translate(-position);
            for axis in (0..2).filter(|&axis| copy[axis] != 0) {
                (part.position[axis], part.size[axis]) =
                    (size[axis] - part.position[axis], -part.size[axis]);
            }
            self.stretch(picture.frame(0, 0).crop(part), shown, UNTINTED);
        }
    }

    /// A box whose corners keep their size while its edges and middle stretch.
    pub fn panel(&mut self, skin: Skin, area: Area) {
        let (frame, thirds) = (NINE_SLICES.frame(skin as u32, 0), [Px(CORNER), Fill, Px(CORNER)]);
        for (y, row) in (0..).zip(area.rows(thirds)) {
            for (x, slice) in (0..).zip(row.columns(thirds)) {
                let part = frame.crop(Area::new(x * CORNER, y * CORNER, CORNER, CORNER));
                self.stretch(part, slice, UNTINTED);
            }
        }
    }

    /// A bar in a black frame, filled from the left by `part` of `whole`.
    pub fn gauge(&mut self, area: Area, (part, whole): (u32, u32), color: Color) {
        let inside = area.inset(1, 1);
        let width = (u64::from(part.min(whole)) * inside.w() as u64).div_ceil(whole.max(1).into());
        self.fill(area, BLACK);
        self.fill(inside, SLATE);
        self.fill(inside.with_size(point(width as i32, inside.h())), color);
    }
}
