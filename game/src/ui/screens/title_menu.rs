//! A mode's menu, under the title's logo.

use crate::ui::prelude::*;

const WIDTH: i32 = 220;
/// Of the logo.
const HEAD: i32 = 104;
/// Of the heading's plate, which lies across the top edge of the menu.
const HEADING: i32 = 22;

/// A mode's menu, as an overlay of the title.
pub struct TitleMenu {
    /// The text above it.
    heading: &'static str,
    pub choices: Choices,
}

pub fn open(heading: &'static str, choices: impl IntoIterator<Item = Choice>) -> Next {
    Next::overlay(TitleMenu { heading, choices: Choices::new(choices) })
}

/// The places of the logo, and of the menu.
pub fn layout(canvas: Area) -> [Area; 2] {
    canvas.centered(BASE_CANVAS).rows([Px(HEAD), Px(228)])
}

/// Returns the place of the rows.
pub fn draw(heading: &str, choices: &Choices, painter: &mut Painter) -> Area {
    let room = layout(painter.canvas)[1];
    let panel = room.centered(point(WIDTH, (choices.height() + 25).min(room.h())));
    let [_, rows, _] = panel.inset(12, 0).rows([Px(14), Fill, Px(11)]);
    painter.panel(Skin::Panel, panel);
    let plate = panel.with_size(point(WIDTH, HEADING)).translate(point(0, -HEADING / 2 + 1));
    painter.banner(&painter.text.get(heading), plate, YELLOW);
    choices.draw(painter, rows);
    let mut hints = match choices.items[choices.menu.selected].remark(painter) {
        Some(remark) => vec![Hint::new([], painter.font.shorten(&remark, painter.canvas.w() - 20))],
        None => vec![painter.choose(), painter.confirm()],
    };
    hints.push(painter.back());
    painter.footer(&hints);
    rows
}

/// Points a newcomer to the `row` of an `item`, with the text `id`.
pub fn recommend(painter: &mut Painter, (item, row): (usize, Area), id: &str) {
    let (plate, bob) = (
        Area::new(row.x() + row.w() + 34, row.center().y - 19, 176, 38),
        painter.bobbing().frame(20, 2) as i32 * 2,
    );
    painter.sprite_centered(Icon::Left, point(plate.x() - 10 - bob, row.center().y));
    painter.panel(Skin::Plate, plate);
    painter.paragraph(&painter.text.get(id), plate.inset(6, 4), YELLOW.centered());
    painter.spot(Spot::choice(plate, item));
}

impl Screen for TitleMenu {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if cx.goes_back() { Some(Next::back()) } else { self.choices.respond(cx) }
    }

    fn draw(&self, painter: &mut Painter) {
        draw(self.heading, &self.choices, painter);
    }
}
