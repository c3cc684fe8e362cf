//! Instructions on several pages.

use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pager {
    pub page: usize,
}

impl Pager {
    /// Left and Right turn among `count` pages, and Confirm and Back close them.
    pub fn respond(&mut self, count: usize, cx: &mut Context) -> Option<Next> {
        if let Some(way @ (Button::Left | Button::Right)) = cx.gesture.menu {
            self.page = menu::neighbour(self.page, count, way == Button::Right);
            cx.play(menu::MOVE);
        }
        page::close_on_any_answer(cx)
    }

    /// A dot for each page in `area`, and the hints at the foot.
    pub fn draw(self, painter: &mut Painter, count: usize, area: Area) {
        let dots = menu::draw_arrows(
            painter,
            None,
            area.centered(point(count as i32 * 12 + 44, area.h())),
        );
        for index in 0..count {
            let (side, color) = if index == self.page { (6, YELLOW) } else { (4, GREY) };
            painter.fill(dots.cell(index, (count, 1), 0).centered(point(side, side)), color);
        }
        painter
            .footer(&[painter.hint(&[Button::Left, Button::Right], "hint-pages"), painter.back()]);
    }
}
