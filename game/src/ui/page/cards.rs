//! Cards: a picture with a heading and a few lines under it.

use crate::ui::{prelude::*, screen::TITLE_PICTURE};

const BORDER: i32 = 3;
/// The gate in the title's picture.
pub const GATE: (Sheet, Point) = (TITLE_PICTURE, point(106, 240));

/// The two parts of a card that has been drawn.
pub struct PictureCard {
    pub picture: Area,
    pub caption: Area,
}

impl PictureCard {
    /// With room for so many `lines`, and an empty picture above them.
    pub fn plain(painter: &mut Painter, area: Area, lines: i32) -> Self {
        let heights = [Fill, Px(BORDER), Px(lines * LINE_HEIGHT + 2)];
        let [picture, _, caption] = area.inset(BORDER, BORDER).rows(heights);
        painter.panel(Skin::Plate, area);
        painter.fill(picture, NAVY);
        Self { picture, caption: caption.inset(2, 0) }
    }

    /// Its picture is the part of a backdrop around a point.
    pub fn scenic(painter: &mut Painter, area: Area, lines: i32, view: (Sheet, Point)) -> Self {
        let card = Self::plain(painter, area, lines);
        let margin = (point(view.0.width, view.0.height) - BASE_CANVAS) / 2;
        painter.scenery((view.0, view.1 + margin), card.picture);
        card
    }

    pub fn line(&self, index: usize) -> Area {
        self.caption.row(index, LINE_HEIGHT)
    }

    /// Writes as much of both as fits.
    pub fn say(&self, painter: &mut Painter, (heading, color): (&str, Color), about: &str) {
        self.write(painter, (heading, color.may_be_cut()), (about, SILVER.may_be_cut()));
    }

    /// Writes the text `id` as its heading, and `ID-about` under that.
    pub fn explain(&self, painter: &mut Painter, id: &str) {
        let [heading, about] = [id, &format!("{id}-about")].map(|id| painter.text.get(id));
        self.write(painter, (&heading, CYAN.into()), (&about, SILVER.into()));
    }

    fn write(&self, painter: &mut Painter, heading: (&str, Pen), about: (&str, Pen)) {
        let [first, rest] = self.caption.rows([Px(LINE_HEIGHT), Fill]);
        painter.write(heading.0, first, heading.1.centered());
        painter.paragraph(about.0, rest, about.1.centered());
    }
}
