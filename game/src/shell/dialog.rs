//! A question that is asked before something is given up. Its first answer is the harmless one.

use super::{
    menu,
    menu::{Menu, ROW_HEIGHT},
};
use crate::{
    engine::{
        Ticks,
        audio::Cue,
        input::Gesture,
        render::{
            font::LINE_HEIGHT,
            palette::{SILVER, WHITE, YELLOW},
        },
    },
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::Skin,
        words::Words,
    },
};

const WIDTH: i32 = 400;
const MENU_WIDTH: i32 = 260;

pub enum Answer<Exit> {
    Chosen(Exit),
    Cancelled,
}

pub struct Dialog<Exit> {
    /// The text of the question, which has an `-about` too.
    id: &'static str,
    /// A line about what is at stake.
    subject: Option<String>,
    /// Each with its text. One with no exit cancels.
    answers: Vec<(&'static str, Option<Exit>)>,
    menu: Menu,
}

impl<Exit: Clone> Dialog<Exit> {
    pub fn new(
        id: &'static str,
        subject: Option<String>,
        answers: Vec<(&'static str, Option<Exit>)>,
    ) -> Self {
        Self { id, subject, answers, menu: Menu::default() }
    }

    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Answer<Exit>> {
        if menu::goes_back(gesture, cues) {
            return Some(Answer::Cancelled);
        }
        let chosen = self.menu.respond(self.answers.len(), gesture, cues)?;
        Some(self.answers[chosen].1.clone().map_or(Answer::Cancelled, Answer::Chosen))
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let (text, room) = (words.text, WIDTH - 32);
        let subject = self.subject.iter().map(|it| (painter.font.shorten(it, room), WHITE));
        let about = painter.font.wrap(&text.get(&format!("{}-about", self.id)), room);
        let lines = Vec::from_iter(subject.chain(about.into_iter().map(|line| (line, SILVER))));
        let menu_top = 56 + lines.len() as i32 * (LINE_HEIGHT + 2);
        let height = menu_top + self.answers.len() as i32 * ROW_HEIGHT + 12;
        let top = 170 - height / 2;
        painter.panel(Skin::Panel, Area::new(320 - WIDTH / 2, top, WIDTH, height));
        painter.text(
            &text.get(self.id),
            point(320, top + 10),
            Pen::new(YELLOW).scaled(2).centered(),
        );
        for (row, (line, color)) in (0..).zip(lines) {
            let at = point(320, top + 46 + row * (LINE_HEIGHT + 2));
            painter.text(&line, at, Pen::new(color).centered());
        }
        let labels = Vec::from_iter(self.answers.iter().map(|answer| text.get(answer.0)));
        self.menu.draw(painter, &labels, point(320, top + menu_top), MENU_WIDTH, time);
        painter.footer(&[words.confirm(), words.back()]);
    }
}
