//! Typing a seed, a name or the like: on the keyboard, or on a grid of letters with a pad or the mouse.

mod grid;

use super::{menu, page};
use crate::{
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{
            Button, Device, Gesture, typing,
            typing::{ENTER, ESCAPE, Edit},
        },
        render::palette::{GREY, ORANGE, SILVER, WHITE, YELLOW},
    },
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::{Hint, Skin},
        words::Words,
    },
};
use grid::{Grid, SHIFT};
use user_text::Limit;

const FIELD: Area = Area { position: point(69, 54), size: point(502, 42) };

/// What is asked for.
#[derive(Clone, Copy)]
pub struct Question {
    /// The texts of its heading, its button and its note.
    pub texts: [&'static str; 3],
    pub limit: Limit,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    Capitals,
    /// Dots stand for the letters, unless the player asks to see them.
    Secret,
}

impl Question {
    pub const fn seed(action: &'static str, about: &'static str) -> Self {
        Self {
            texts: ["menu-type-seed", action, about],
            limit: user_text::SEED,
            style: Style::Capitals,
        }
    }
}

pub enum Entry {
    Typed(String),
    Cancelled,
}

pub struct TextEntry {
    question: Question,
    typed: String,
    is_hidden: bool,
    /// The last letter or paste was refused.
    was_too_long: bool,
    grid: Grid,
    /// A cell of the grid, or one past them for the button that takes the text.
    cursor: usize,
}

impl TextEntry {
    pub fn new(question: Question) -> Self {
        let grid = if question.style == Style::Capitals { Grid::Capitals } else { Grid::Small };
        let is_hidden = question.style == Style::Secret;
        Self { question, typed: String::new(), is_hidden, was_too_long: false, grid, cursor: 0 }
    }

    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Entry> {
        let (columns, cells) = (self.grid.columns(), self.grid.keys().count());
        // Typing comes first, or W would move the cursor.
        if let Some(letter) =
            gesture.letter.filter(|&letter| letter == ENTER || typing::edits(letter))
        {
            self.cursor = cells;
            return self.enter(letter, cues);
        }
        // The mouse presses it on its hint.
        let asks_to_see = [gesture.play, gesture.menu].contains(&Some(Button::Attack));
        if self.question.style == Style::Secret && (asks_to_see || gesture.letter == Some('\t')) {
            self.is_hidden ^= true;
            cues.push(Cue::Play(Sfx::MenuMove));
            return None;
        }
        // Back may be bound to a key that types, so Esc always serves.
        let is_escape = gesture.letter == Some(ESCAPE);
        let menu = if is_escape { Some(Button::Back) } else { gesture.menu };
        if menu::goes_back(Gesture { menu, ..gesture }, cues) {
            return Some(Entry::Cancelled);
        }
        let before = self.cursor;
        self.cursor = gesture.item.unwrap_or(before).min(cells);
        let (row_start, column) = (self.cursor / columns * columns, self.cursor % columns);
        self.cursor = match gesture.menu {
            Some(Button::Confirm) => {
                return self.enter(self.grid.keys().nth(self.cursor).unwrap_or(ENTER), cues);
            }
            Some(Button::Retry) if self.has_shift() => return self.enter(SHIFT, cues),
            Some(Button::Up) => self.cursor.checked_sub(columns).unwrap_or(cells),
            Some(Button::Down) if self.cursor == cells => 0,
            Some(Button::Down) => (self.cursor + columns).min(cells),
            Some(way @ (Button::Left | Button::Right)) if self.cursor < cells => {
                row_start + menu::neighbour(column, columns, way == Button::Right)
            }
            _ => self.cursor,
        };
        cues.extend((self.cursor != before).then_some(Cue::Play(Sfx::MenuMove)));
        None
    }

    fn has_shift(&self) -> bool {
        self.grid != Grid::Capitals
    }

    fn enter(&mut self, letter: char, cues: &mut Vec<Cue>) -> Option<Entry> {
        if letter == SHIFT {
            self.grid = self.grid.shifted();
            cues.push(Cue::Play(Sfx::MenuMove));
            return None;
        }
        if letter == ENTER && self.question.limit.count(&self.typed) > 0 {
            cues.push(Cue::Play(Sfx::MenuSelect));
            return Some(Entry::Typed(self.typed.trim().into()));
        }
        let edit = typing::edit(&mut self.typed, letter, self.question.limit);
        self.was_too_long = edit == Edit::TooLong;
        let sound = match edit {
            Edit::Added => Sfx::MenuMove,
            Edit::Erased => Sfx::MenuBack,
            Edit::Nothing | Edit::TooLong => Sfx::Bump,
        };
        if self.question.style == Style::Capitals {
            self.typed = self.typed.to_uppercase();
        }
        cues.push(Cue::Play(sound));
        None
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let [heading, action, about] = self.question.texts;
        let text = words.text;
        page::draw_frame(painter, &text.get(heading));
        self.draw_field(painter);
        self.grid.draw(painter, self.cursor);
        let button = Area::new(220, 240, 200, menu::ROW_HEIGHT);
        painter.panel(Skin::Slot, Area { size: button.size - point(0, 1), ..button });
        menu::Menu { selected: self.cursor }.row(painter, self.grid.keys().count(), button, time);
        painter.text(&text.get(action), point(320, 244), Pen::new(YELLOW).centered());

        let (note, color) = match self.was_too_long {
            true => (text.count("too-long", self.question.limit.most as u32), ORANGE),
            false => (text.get(about), SILVER),
        };
        page::draw_note(painter, 280, &note, color);
        let see =
            words.hint(&[Button::Attack], if self.is_hidden { "hint-show" } else { "hint-hide" });
        let see = Some(see).filter(|_| self.question.style == Style::Secret);
        let hints = match words.controls.device() {
            Device::Keyboard => [
                Some(Hint::new([text.get("key-enter")], text.get(action))),
                see.map(|see| Hint { keys: vec![text.get("key-tab")], ..see }),
                None,
                Some(Hint { keys: vec![text.get("key-escape")], ..words.back() }),
            ],
            Device::Gamepad => [
                Some(words.confirm()),
                see,
                self.has_shift().then(|| words.hint(&[Button::Retry], "hint-shift")),
                Some(words.back()),
            ],
        };
        painter.footer(&Vec::from_iter(hints.into_iter().flatten()));
    }

    /// The text is large for as long as all of it fits.
    fn draw_field(&self, painter: &mut Painter) {
        painter.panel(Skin::Plate, FIELD);
        let (middle, room) = (FIELD.position + FIELD.size / 2, FIELD.w() - 150);
        let limit = self.question.limit;
        let dots = self.is_hidden.then(|| "•".repeat(self.typed.chars().count()));
        let typed = dots.as_ref().unwrap_or(&self.typed);
        let scale = if painter.font.width(typed) * 2 <= room { 2 } else { 1 };
        let shown = painter.font.tail(typed, room);
        let top = middle - point(0, 8 * scale);
        painter.text(shown, top, Pen::new(WHITE).scaled(scale).centered());
        let end = top.x + painter.font.width(shown) * scale / 2 + 2;
        let caret = Area::new(end, top.y + 2 * scale, scale, 12 * scale);
        painter.fill(caret, YELLOW);
        painter.caret = Some(caret);
        let count = format!("{}/{}", limit.count(&self.typed), limit.most);
        let corner = middle + point(FIELD.w() / 2 - 6, 2);
        painter.text(&count, corner, Pen::new(GREY).right_aligned());
    }
}
