use super::{
    Route, ending, how_to_play,
    menu::{Menu, ROW_HEIGHT},
};
use crate::{
    escape::Run,
    platform::{
        Ticks,
        audio::{Cue, Sfx},
        input::Button,
        painter::{Area, Painter, Pen, point},
        palette::{GREY, YELLOW},
        widgets::Skin,
        words::Words,
    },
};

#[derive(Clone, Copy)]
pub enum Choice {
    Resume,
    Leave(Route),
}

/// The item without a choice opens the instructions, and the run waits behind them.
const ITEMS: [(&str, Option<Choice>); 4] = [
    ("menu-resume", Some(Choice::Resume)),
    ("menu-how-to-play", None),
    ("menu-restart", Some(Choice::Leave(Route::Again))),
    ("menu-title", Some(Choice::Leave(Route::Title))),
];

#[derive(Default)]
pub struct Pause {
    menu: Menu,
    reading: bool,
}

impl Pause {
    pub fn respond(&mut self, pressed: Option<Button>, cues: &mut Vec<Cue>) -> Option<Choice> {
        if self.reading {
            self.reading = how_to_play::respond(pressed, cues).is_none();
            return None;
        }
        if pressed == Some(Button::Back) {
            cues.push(Cue::Play(Sfx::MenuBack));
            return Some(Choice::Resume);
        }
        let (_, choice) = self.menu.respond(&ITEMS, pressed, cues)?;
        self.reading = choice.is_none();
        choice
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, run: &Run, time: Ticks) {
        if self.reading {
            return how_to_play::draw_page(painter, words, time);
        }
        let text = words.text;
        let menu_end = 146 + ITEMS.len() as i32 * ROW_HEIGHT;
        painter.panel(Skin::Panel, Area::new(204, 100, 232, menu_end + 30 - 100));
        painter.text(&text.get("paused"), point(320, 110), Pen::new(YELLOW).scaled(2).centered());
        self.menu.draw(painter, &ITEMS.map(|(id, _)| text.get(id)), point(320, 146), 204, time);
        let seed = ending::seed_line(painter, text, &run.seed, 204);
        painter.text(&seed, point(320, menu_end + 3), Pen::new(GREY).centered());
        painter.footer(&[
            words.hint(&[Button::Confirm], "hint-confirm"),
            words.hint(&[Button::Back], "menu-resume"),
        ]);
    }
}
