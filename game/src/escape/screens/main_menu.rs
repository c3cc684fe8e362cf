//! Escape's menu on the title screen.

use super::{custom_levels, daily, how_to_play::HowToPlay, pack_levels, prelude::*, records};
use crate::ui::screens::{
    text_entry::{Question, TextEntry},
    title_menu,
};

const DIFFICULTY_ROW: usize = 1;
const TRIALS_ROW: usize = 2;

pub struct EscapeMenu {
    choices: Choices,
    /// The player has finished nothing yet, and is offered the Trials.
    pub is_for_a_newcomer: bool,
    asking: Option<Task<bool>>,
}

pub fn open() -> Next {
    Next::at_once(|cx| {
        let mode = cx.modes.get::<EscapeMode>();
        let asking = Some(mode.archive.is_untouched(&mut cx.profile.writer));
        Next::overlay(EscapeMenu {
            choices: choices(mode.options.difficulty),
            is_for_a_newcomer: false,
            asking,
        })
    })
}

fn choices(difficulty: Difficulty) -> Choices {
    let labels = if difficulty == Difficulty::Hard { Labels::UNKNOWN } else { Labels::PLAIN };
    let day = day_at(clock::now()).to_string();

    Choices::new([
        Choice::new("menu-new-run", || Start::Main(None).go()),
        Choice::new(format!("difficulty-{difficulty}"), Next::back),
        Choice::new("menu-trials", pack_levels::open_the_trials),
        Choice::new("menu-daily", || daily::open(daily::Way::ThreeRooms, day_at(clock::now())))
            .about(move |painter| painter.text.with("daily-about", [("day", day.as_str().into())])),
        Choice::new("menu-type-seed", type_seed),
        Choice::new("menu-custom-levels", custom_levels::open),
        Choice::new("menu-records", records::open),
        Choice::new("menu-how-to-play", move || Next::push(HowToPlay(labels))),
    ])
}

fn type_seed() -> Next {
    let question = Question::seed("menu-play", "type-seed-about");
    Next::push(TextEntry::new(question, |seed, _| Start::Main(Some(Seed::new(&seed))).go()))
}

impl Screen for EscapeMenu {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.is_for_a_newcomer |= Task::take(&mut self.asking) == Some(true);
        if cx.goes_back() {
            return Some(Next::back());
        }
        let next = self.choices.respond(cx);
        if self.choices.menu.selected != DIFFICULTY_ROW {
            return next;
        }
        // This row turns, and leads nowhere.
        let difficulty = &mut cx.modes.get::<EscapeMode>().options.difficulty;
        *difficulty = menu::cycle(Difficulty::iter(), *difficulty, menu::turn(cx.gesture)?);
        self.choices.items = choices(*difficulty).items;
        cx.play(menu::MOVE);
        None
    }

    fn may_be_left(&self) -> bool {
        true
    }

    fn draw(&self, painter: &mut Painter) {
        let rows = title_menu::draw("menu-escape", &self.choices, painter);
        let row = |index| self.choices.row(index, rows);
        menu::draw_arrows(painter, Some(DIFFICULTY_ROW), row(DIFFICULTY_ROW).inset(30, 0));
        if self.is_for_a_newcomer {
            title_menu::recommend(painter, (TRIALS_ROW, row(TRIALS_ROW)), "trials-offer");
        }
    }
}
