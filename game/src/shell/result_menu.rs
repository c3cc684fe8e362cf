//! The menu that follows a run, a duel or a match.

use super::{
    menu,
    menu::{Menu, ROW_HEIGHT},
};
use crate::{
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, Gesture},
        text::Text,
    },
    ui::paint::{
        painter::{Painter, Point},
        widgets::Hint,
        words::Words,
    },
};

pub struct ResultMenu<Exit> {
    /// Each with its text. Retry stands for the first.
    items: Vec<(&'static str, Exit)>,
    /// The item that Back stands for.
    back: usize,
    menu: Menu,
}

impl<Exit: Clone> ResultMenu<Exit> {
    /// `back` is the text of one of the `items`.
    pub fn new(items: Vec<(&'static str, Exit)>, back: &str) -> Self {
        let back = items.iter().position(|&(id, _)| id == back).expect("Back leads to an item");
        Self { items, back, menu: Menu::default() }
    }

    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Exit> {
        let item = if gesture.menu == Some(Button::Retry) {
            cues.push(Cue::Play(Sfx::MenuSelect));
            0
        } else if menu::goes_back(gesture, cues) {
            self.back
        } else {
            self.menu.respond(self.items.len(), gesture, cues)?
        };
        Some(self.items[item].1.clone())
    }

    pub fn height(&self) -> i32 {
        self.items.len() as i32 * ROW_HEIGHT
    }

    /// `top` is the middle of the first row's upper edge.
    pub fn draw(&self, painter: &mut Painter, text: &Text, top: Point, width: i32, time: Ticks) {
        let labels = Vec::from_iter(self.items.iter().map(|&(id, _)| text.get(id)));
        self.menu.draw(painter, &labels, top, width, time);
    }

    /// What Retry and Back do.
    pub fn shortcuts(&self, words: Words) -> [Hint; 2] {
        [(Button::Retry, 0), (Button::Back, self.back)]
            .map(|(button, item)| words.hint(&[button], self.items[item].0))
    }
}
