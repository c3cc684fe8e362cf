//! A question that is asked before something is given up. Its first answer is the harmless one.

use crate::ui::prelude::*;

const WIDTH: i32 = 400;
const MENU_WIDTH: i32 = 260;

pub struct Dialog {
    /// The text of the question, which has an `-about` too.
    pub id: &'static str,
    /// A line about what is at stake.
    pub subject: Option<String>,
    pub answers: Choices,
}

impl Screen for Dialog {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if cx.goes_back() { Some(Next::back()) } else { self.answers.respond(cx) }
    }

    fn draw(&self, painter: &mut Painter) {
        let about = painter.text.get(&format!("{}-about", self.id));
        let heights = [
            44,
            self.subject.as_ref().map_or(0, |_| 18),
            painter.height_of(&about, WIDTH - 32) + 12,
            self.answers.height(),
        ];
        let [room, _] = painter.canvas.rows([Fill, Px(20)]);
        let panel = room.centered(point(WIDTH, heights.iter().sum::<i32>() + 16));
        let [heading, subject, lines, answers] = panel.inset(16, 4).rows(heights.map(Px));
        painter.panel(Skin::Panel, panel);
        page::heading(painter, &painter.text.get(self.id), heading);
        let at_stake = self.subject.as_deref().unwrap_or_default();
        painter.write(at_stake, subject, WHITE.centered().may_be_cut());
        painter.paragraph(&about, lines, SILVER.centered());
        self.answers.draw(painter, answers.columns([Fill, Px(MENU_WIDTH), Fill])[1]);
        painter.footer(&[painter.confirm(), painter.back()]);
    }
}
