//! A menu under the title's logo: the main one, or a mode's own.

use crate::ui::prelude::*;

const WIDTH: i32 = 208;
/// Of the logo and the tagline above the menu.
const HEAD: i32 = 140;

/// A mode's menu, as an overlay of the title.
pub struct TitleMenu(pub Choices);

/// The places of the logo with its tagline, and of the menu.
pub fn layout(canvas: Area) -> [Area; 2] {
    canvas.centered(BASE_CANVAS).rows([Px(HEAD), Px(196)])
}

/// Returns the place of the rows.
pub fn draw(choices: &Choices, painter: &mut Painter, can_go_back: bool) -> Area {
    let panel = layout(painter.canvas)[1].centered(point(WIDTH, choices.height() + 23));
    let rows = panel.inset(12, 12);
    painter.panel(Skin::Panel, panel);
    choices.draw(painter, rows);
    let mut hints = match choices.items[choices.menu.selected].remark(painter) {
        Some(remark) => vec![Hint::new([], painter.font.shorten(&remark, painter.canvas.w() - 20))],
        None => vec![painter.choose(), painter.confirm()],
    };
    hints.extend(can_go_back.then(|| painter.back()));
    painter.footer(&hints);
    rows
}

impl Screen for TitleMenu {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if cx.goes_back() { Some(Next::back()) } else { self.0.respond(cx) }
    }

    fn draw(&self, painter: &mut Painter) {
        draw(&self.0, painter, true);
    }
}
