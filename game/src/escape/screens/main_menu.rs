//! Escape's menu on the title screen.

use super::{custom_levels, how_to_play::HowToPlay, prelude::*, records};
use crate::ui::screens::{
    text_entry::{Question, TextEntry},
    title_menu,
};

const DIFFICULTY_ROW: usize = 1;

pub struct EscapeMenu(Choices);

impl EscapeMenu {
    pub fn new(difficulty: Difficulty) -> Self {
        let labels = if difficulty == Difficulty::Hard { Labels::UNKNOWN } else { Labels::PLAIN };
        let day = day_of_seed(&daily_seed(clock::now())).unwrap_or_default().to_string();
        Self(Choices::new([
            Choice::new("menu-new-run", || Start::Main(None).go()),
            Choice::new(format!("difficulty-{difficulty}"), Next::back),
            Choice::new("menu-daily", || Start::Main(Some(daily_seed(clock::now()))).go()).about(
                move |painter| painter.text.with("daily-about", [("day", day.as_str().into())]),
            ),
            Choice::new("menu-type-seed", type_seed),
            Choice::new("menu-custom-levels", custom_levels::open),
            Choice::new("menu-records", records::open),
            Choice::new("menu-how-to-play", move || Next::push(HowToPlay(labels))),
        ]))
    }
}

fn type_seed() -> Next {
    let question = Question::seed("menu-play", "type-seed-about");
    Next::push(TextEntry::new(question, |seed, _| Start::Main(Some(Seed::new(&seed))).go()))
}

impl Screen for EscapeMenu {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if cx.goes_back() {
            return Some(Next::back());
        }
        let next = self.0.respond(cx);
        if self.0.menu.selected != DIFFICULTY_ROW {
            return next;
        }
        // This row turns, and leads nowhere.
        let difficulty = &mut cx.modes.get::<EscapeMode>().options.difficulty;
        *difficulty = menu::cycle(Difficulty::iter(), *difficulty, menu::turn(cx.gesture)?);
        self.0.items = Self::new(*difficulty).0.items;
        cx.play(menu::MOVE);
        None
    }

    fn draw(&self, painter: &mut Painter) {
        let row = title_menu::draw(&self.0, painter, true).row(DIFFICULTY_ROW, ROW_HEIGHT);
        menu::draw_arrows(painter, Some(DIFFICULTY_ROW), row.inset(30, 0));
    }
}
