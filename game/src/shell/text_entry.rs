//! Typing a seed, a name or the like: on the keyboard, or on a grid of letters with a pad or the mouse.

use super::{menu, page};
use crate::platform::{
    Ticks,
    audio::{Cue, Sfx},
    input::{Button, Device, Gesture},
    painter::{Area, Painter, Pen, point},
    palette::{SILVER, WHITE, YELLOW},
    typing::{self, ENTER, ERASE, ESCAPE},
    widgets::{Hint, Skin},
    words::Words,
};

const GRID: &str = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ0123456789- \u{8}";
const COLUMNS: usize = 10;
const CELLS: usize = 40;
const CELL: (i32, i32) = (36, 26);

/// What is asked for.
#[derive(Clone, Copy)]
pub struct Question {
    /// The texts of its heading, its button and its note.
    pub texts: [&'static str; 3],
    pub longest: usize,
    pub is_in_capitals: bool,
}

impl Question {
    pub const fn seed(action: &'static str, about: &'static str) -> Self {
        Self { texts: ["menu-type-seed", action, about], longest: 32, is_in_capitals: true }
    }
}

pub enum Entry {
    Typed(String),
    Cancelled,
}

pub struct TextEntry {
    question: Question,
    typed: String,
    /// A cell of the grid, or one past them for the button that takes the text.
    cursor: usize,
}

impl TextEntry {
    pub fn new(question: Question) -> Self {
        Self { question, typed: String::new(), cursor: 0 }
    }

    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Entry> {
        // Typing comes first, or W would move the cursor.
        if let Some(letter) =
            gesture.letter.filter(|&letter| letter == ENTER || typing::edits(letter))
        {
            self.cursor = CELLS;
            return self.enter(letter, cues);
        }
        // Back may be bound to a key that types, so Esc always serves.
        let is_escape = gesture.letter == Some(ESCAPE);
        let menu = if is_escape { Some(Button::Back) } else { gesture.menu };
        if menu::goes_back(Gesture { menu, ..gesture }, cues) {
            return Some(Entry::Cancelled);
        }
        let before = self.cursor;
        self.cursor = gesture.item.unwrap_or(before).min(CELLS);
        let (row_start, column) = (self.cursor / COLUMNS * COLUMNS, self.cursor % COLUMNS);
        self.cursor = match gesture.menu {
            Some(Button::Confirm) => {
                return self.enter(GRID.chars().nth(self.cursor).unwrap_or(ENTER), cues);
            }
            Some(Button::Up) => self.cursor.checked_sub(COLUMNS).unwrap_or(CELLS),
            Some(Button::Down) if self.cursor == CELLS => 0,
            Some(Button::Down) => (self.cursor + COLUMNS).min(CELLS),
            Some(way @ (Button::Left | Button::Right)) if self.cursor < CELLS => {
                row_start + menu::neighbour(column, COLUMNS, way == Button::Right)
            }
            _ => self.cursor,
        };
        cues.extend((self.cursor != before).then_some(Cue::Play(Sfx::MenuMove)));
        None
    }

    fn enter(&mut self, letter: char, cues: &mut Vec<Cue>) -> Option<Entry> {
        if letter == ENTER && !self.typed.trim().is_empty() {
            cues.push(Cue::Play(Sfx::MenuSelect));
            return Some(Entry::Typed(self.typed.trim().into()));
        }
        let before = self.typed.len();
        let sound = match typing::edit(&mut self.typed, letter, self.question.longest) {
            false => Sfx::Bump,
            true if self.typed.len() < before => Sfx::MenuBack,
            true => Sfx::MenuMove,
        };
        if self.question.is_in_capitals {
            self.typed = self.typed.to_uppercase();
        }
        cues.push(Cue::Play(sound));
        None
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let [heading, action, about] = self.question.texts;
        let text = words.text;
        page::draw_frame(painter, &text.get(heading));
        painter.panel(Skin::Slot, Area::new(100, 62, 440, 28));
        let shown = painter.font.tail(&self.typed, 420);
        painter.text(shown, point(320, 68), Pen::new(YELLOW).centered());
        let end = 323 + painter.font.width(shown) / 2;
        painter.fill(Area::new(end, 81, 7, 1), WHITE);

        let left = 320 - CELL.0 * COLUMNS as i32 / 2;
        for (item, letter) in GRID.chars().enumerate() {
            let (column, row) = ((item % COLUMNS) as i32, (item / COLUMNS) as i32);
            let area =
                Area::new(left + column * CELL.0, 108 + row * CELL.1, CELL.0 - 2, CELL.1 - 2);
            let is_selected = item == self.cursor;
            menu::draw_cell(painter, area, item, is_selected);
            let sign = match letter {
                ERASE => '←',
                ' ' => '_',
                _ => letter,
            };
            let pen = Pen::new(if is_selected { WHITE } else { SILVER }).centered();
            painter.text(&sign.to_string(), area.position + point(area.w() / 2, 4), pen);
        }
        let button = Area::new(220, 224, 200, menu::ROW_HEIGHT);
        let pen = menu::Menu { selected: self.cursor }.row(painter, CELLS, button, time);
        painter.text(&text.get(action), point(320, 228), pen.centered());

        page::draw_note(painter, 280, &text.get(about), SILVER);
        painter.footer(&match words.controls.device() {
            Device::Keyboard => [
                Hint::new([text.get("key-enter")], text.get(action)),
                Hint { keys: vec![text.get("key-escape")], ..words.back() },
            ],
            Device::Gamepad => [words.confirm(), words.back()],
        });
    }
}
