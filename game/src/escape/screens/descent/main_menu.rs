//! The Descent's menu on the title screen.

use super::{guide::HowToPlay, prelude::*, records, setup, start};
use crate::{
    escape::{run::daily::day_at, screens::daily},
    ui::screens::{
        text_entry::{Question, TextEntry},
        title_menu,
    },
};

const LESSONS_ROW: usize = 1;

pub struct DescentMenu {
    choices: Choices,
    /// The player has had no lesson and no run.
    pub is_for_a_newcomer: bool,
    asking: Option<Task<Journal>>,
}

pub fn open() -> Next {
    Next::at_once(|cx| {
        let asking = Some(cx.modes.get::<DescentMode>().archive.journal(&mut cx.profile.writer));
        let choices = Choices::new([
            Choice::new("menu-new-run", || setup::open(None)),
            Choice::new("menu-lessons", || start::lesson(Lesson::Runes)),
            Choice::new("menu-daily", open_the_daily),
            Choice::new("menu-type-seed", type_seed),
            Choice::new("menu-records", records::open),
            Choice::new("menu-how-to-play", || Next::push(HowToPlay::default())),
        ]);
        Next::overlay(DescentMenu { choices, is_for_a_newcomer: false, asking })
    })
}

pub fn open_the_daily() -> Next {
    daily::open(daily::Way::Descent(start::daily), day_at(clock::now()))
}

fn type_seed() -> Next {
    let question = Question::seed("menu-play", "type-seed-about");
    Next::push(TextEntry::new(question, |seed, _| {
        Next::leave().then(setup::open(Some(Seed::new(&seed))))
    }))
}

impl Screen for DescentMenu {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.is_for_a_newcomer |= Task::take(&mut self.asking)
            .is_some_and(|it| it.lessons.is_empty() && it.descents.is_empty());
        if cx.goes_back() { Some(Next::back()) } else { self.choices.respond(cx) }
    }

    fn may_be_left(&self) -> bool {
        true
    }

    fn draw(&self, painter: &mut Painter) {
        let rows = title_menu::draw("menu-descent", &self.choices, painter);
        if self.is_for_a_newcomer {
            title_menu::recommend(
                painter,
                (LESSONS_ROW, self.choices.row(LESSONS_ROW, rows)),
                "lessons-offer",
            );
        }
    }
}
