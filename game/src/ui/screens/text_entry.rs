//! Typing a seed, a name or the like: on the keyboard, or on a grid of letters with a pad or the mouse.

use super::key_grid::{Grid, SHIFT};
use crate::{
    engine::input::{
        Device, typing,
        typing::{ENTER, ESCAPE, Edit},
    },
    ui::prelude::*,
};
use user_text::Limit;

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
        let texts = ["menu-type-seed", action, about];
        Self { texts, limit: user_text::SEED, style: Style::Capitals }
    }
}

type OnTyped = dyn Fn(String, &mut Context) -> Next;

pub struct TextEntry {
    question: Question,
    typed: String,
    is_hidden: bool,
    /// The text that says why the last key was refused.
    refusal: Option<&'static str>,
    grid: Grid,
    /// A cell of the grid, or one past them for the button that takes the text.
    cursor: usize,
    /// Where the text leads.
    on_typed: Box<OnTyped>,
}

impl TextEntry {
    pub fn new(
        question: Question,
        on_typed: impl Fn(String, &mut Context) -> Next + 'static,
    ) -> Self {
        let grid = if question.style == Style::Capitals { Grid::Capitals } else { Grid::Small };
        let is_hidden = question.style == Style::Secret;
        let (typed, on_typed) = (String::new(), Box::new(on_typed));
        Self { question, typed, is_hidden, refusal: None, grid, cursor: 0, on_typed }
    }

    fn has_shift(&self) -> bool {
        self.grid != Grid::Capitals
    }

    fn enter(&mut self, letter: char, cx: &mut Context) -> Option<Next> {
        if letter == SHIFT {
            self.grid = self.grid.shifted();
            cx.play(menu::MOVE);
            return None;
        }
        if letter == ENTER && self.question.limit.count(&self.typed) > 0 {
            cx.play(menu::SELECT);
            return Some((self.on_typed)(self.typed.trim().into(), cx));
        }
        let edit = typing::edit(&mut self.typed, letter, self.question.limit);
        self.refusal = match edit {
            Edit::TooLong => Some("too-long"),
            _ => (letter == ENTER).then_some("type-first"),
        };
        let sound = match edit {
            Edit::Added => menu::MOVE,
            Edit::Erased => menu::BACK,
            Edit::Nothing | Edit::TooLong => menu::REFUSE,
        };
        if self.question.style == Style::Capitals {
            self.typed = self.typed.to_uppercase();
        }
        cx.play(sound);
        None
    }

    /// The text is large for as long as all of it fits.
    fn draw_field(&self, painter: &mut Painter, field: Area) {
        let ([_, room, count], limit) =
            (field.inset(6, 0).columns([Px(69), Fill, Px(69)]), self.question.limit);
        let dots = self.is_hidden.then(|| "•".repeat(self.typed.chars().count()));
        let typed = dots.as_ref().unwrap_or(&self.typed);
        let scale = if painter.font.width(typed) * 2 <= room.w() { 2 } else { 1 };
        let shown = painter.font.tail(typed, room.w());
        let line = room.centered(point(painter.font.width(shown), 12) * scale);
        let caret = Area::new(line.x() + line.w() + 2, line.y(), scale, line.h());
        painter.panel(Skin::Plate, field);
        // As high as the usual font, so that it is that which the caret follows.
        painter.write(
            shown,
            room.centered(point(room.w(), LINE_HEIGHT * scale)),
            WHITE.scaled(scale).centered().may_be_cut(),
        );
        painter.fill(caret, YELLOW);
        painter.picture.caret = Some(caret);
        let used = format!("{}/{}", limit.count(&self.typed), limit.most);
        painter.write(&used, count.rows([Fill, Px(20)])[1], GREY.right_aligned());
    }
}

impl Screen for TextEntry {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let gesture = cx.gesture;
        let (columns, cells) = (self.grid.columns(), self.grid.keys().count());
        // Typing comes first, or W would move the cursor.
        if let Some(letter) =
            gesture.letter.filter(|&letter| letter == ENTER || typing::edits(letter))
        {
            self.cursor = cells;
            return self.enter(letter, cx);
        }
        // The mouse presses it on its hint.
        let asks_to_see = [gesture.play, gesture.menu].contains(&Some(Button::Attack));
        if self.question.style == Style::Secret && (asks_to_see || gesture.letter == Some('\t')) {
            self.is_hidden ^= true;
            cx.play(menu::MOVE);
            return None;
        }
        // Back may be bound to a key that types, so Esc always serves.
        let is_escape = gesture.letter == Some(ESCAPE);
        cx.gesture.menu = if is_escape { Some(Button::Back) } else { gesture.menu };
        if cx.goes_back() {
            return Some(Next::back());
        }
        let before = self.cursor;
        self.cursor = gesture.item.unwrap_or(before).min(cells);
        let (row_start, column) = (self.cursor / columns * columns, self.cursor % columns);
        self.cursor = match gesture.menu {
            Some(Button::Confirm) => {
                return self.enter(self.grid.keys().nth(self.cursor).unwrap_or(ENTER), cx);
            }
            Some(Button::Retry) if self.has_shift() => return self.enter(SHIFT, cx),
            Some(Button::Up) => self.cursor.checked_sub(columns).unwrap_or(cells),
            Some(Button::Down) if self.cursor == cells => 0,
            Some(Button::Down) => (self.cursor + columns).min(cells),
            Some(way @ (Button::Left | Button::Right)) if self.cursor < cells => {
                row_start + menu::neighbour(column, columns, way == Button::Right)
            }
            _ => self.cursor,
        };
        cx.cues.extend((self.cursor != before).then_some(Cue::Play(menu::MOVE)));
        None
    }

    fn draw(&self, painter: &mut Painter) {
        let ([heading, action, about], text) = (self.question.texts, painter.text);
        let [_, field, keys, button, note] =
            page::frame(painter, heading).rows([Px(4), Px(42), Fill, Px(40), Px(38)]);
        let plate = keys.inset(24, 3);
        self.draw_field(painter, field.inset(24, 0));
        painter.panel(Skin::Plate, plate);
        self.grid.draw(painter, self.cursor, plate);
        let button = button.place(point(200, ROW_HEIGHT), Align::Middle, Align::Start);
        Menu { selected: self.cursor }.button(painter, self.grid.keys().count(), button, action);
        let (remark, color) = match self.refusal {
            Some(id) => (text.count(id, self.question.limit.most as u32), ORANGE),
            None => (text.get(about), SILVER),
        };
        page::note(painter, note.inset(4, 0), &remark, color);

        let see =
            painter.hint(&[Button::Attack], if self.is_hidden { "hint-show" } else { "hint-hide" });
        let see = Some(see).filter(|_| self.question.style == Style::Secret);
        let hints = match painter.controls.device() {
            _ if painter.controls.touch.is_in_use => [None, see, None, Some(painter.back())],
            Device::Keyboard => [
                Some(Hint::new([text.get("key-enter")], text.get(action))),
                see.map(|see| Hint { keys: vec![text.get("key-tab")], ..see }),
                None,
                Some(Hint { keys: vec![text.get("key-escape")], ..painter.back() }),
            ],
            Device::Gamepad => [
                Some(painter.confirm()),
                see,
                self.has_shift().then(|| painter.hint(&[Button::Retry], "hint-shift")),
                Some(painter.back()),
            ],
        };
        painter.footer(&Vec::from_iter(hints.into_iter().flatten()));
    }
}
