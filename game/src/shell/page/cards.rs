//! Cards: a picture with a heading and a few lines under it.

use crate::{
    engine::{
        render::{
            font::LINE_HEIGHT,
            palette::{CYAN, NAVY, SILVER},
            sheet::Sheet,
        },
        text::Text,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, Point, point},
        widgets::Skin,
    },
};
use fyrox::core::color::Color;

const GAP: i32 = 6;
const BORDER: i32 = 3;

/// The two parts of a card that has been drawn.
pub struct Card {
    picture: Area,
    pub caption: Area,
}

/// The places of `count` cards that share `band`, side by side.
pub fn side_by_side(count: usize, band: Area) -> impl Iterator<Item = Area> {
    let count = count as i32;
    let pitch = (band.w() + GAP) / count.max(1);
    let left = band.x() + (band.w() + GAP - pitch * count) / 2;
    (0..count).map(move |place| Area::new(left + place * pitch, band.y(), pitch - GAP, band.h()))
}

impl Card {
    /// With an empty picture of that `height`.
    pub fn plain(painter: &mut Painter, area: Area, height: i32) -> Self {
        painter.panel(Skin::Plate, area);
        let inside = area.inflate(-BORDER, -BORDER);
        let picture = Area::new(inside.x(), inside.y(), inside.w(), height);
        painter.fill(picture, NAVY);
        let below = height + BORDER;
        let caption =
            Area::new(inside.x() + 2, inside.y() + below, inside.w() - 4, inside.h() - below);
        Self { picture, caption }
    }

    /// Its picture is the part of `backdrop` around `middle`.
    pub fn scenic(
        painter: &mut Painter,
        area: Area,
        height: i32,
        (backdrop, middle): (Sheet, Point),
    ) -> Self {
        let card = Self::plain(painter, area, height);
        let Area { position, size } = card.picture;
        let part = Area { position: middle - size / 2, size };
        painter.sprite(backdrop.frame(0, 0).crop(part), position);
        card
    }

    pub fn middle(&self) -> Point {
        self.picture.position + self.picture.size / 2
    }

    /// The middle of the upper edge of the caption's line `row`.
    pub fn line(&self, row: i32) -> Point {
        self.caption.position + point(self.caption.w() / 2, row * LINE_HEIGHT)
    }

    fn room(&self) -> (i32, usize) {
        (self.caption.w(), (self.caption.h() / LINE_HEIGHT - 1) as usize)
    }

    fn head(&self, painter: &mut Painter, heading: &str, color: Color) {
        let heading = painter.font.shorten(heading, self.caption.w());
        painter.text(&heading, self.line(0), Pen::new(color).centered());
    }

    /// Writes as much of both as fits.
    pub fn say(&self, painter: &mut Painter, (heading, color): (&str, Color), about: &str) {
        self.head(painter, heading, color);
        painter.paragraph(about, self.line(1), self.room(), Pen::new(SILVER).centered());
    }

    /// Writes the text `id` as its heading, and `ID-about` under that.
    pub fn explain(&self, painter: &mut Painter, text: &Text, id: &str) {
        self.head(painter, &text.get(id), CYAN);
        super::draw_about(
            painter,
            (text, id),
            self.line(1),
            self.room(),
            Pen::new(SILVER).centered(),
        );
    }
}
