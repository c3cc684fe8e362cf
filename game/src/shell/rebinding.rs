//! Choosing the keys, or the pad's buttons: two slots for each thing that the player can mean.

use super::{menu, menu::Menu, page};
use crate::{
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Bindings, Button, Device, Gesture, Group, Input, Slot},
        render::palette::{GREY, ORANGE, SILVER, SLATE, WHITE, YELLOW},
        text::Text,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::Hint,
        words::Words,
    },
};
use strum::IntoEnumIterator;

/// Any key may be bound, so none cancels: waiting does, and so does Back on the other device.
const PATIENCE: Ticks = Ticks::from_seconds(5);
const SLOTS: [Slot; 2] = [Slot::First, Slot::Second];
/// The buttons share this, and a last row below it restores the usual bindings.
const LIST_HEIGHT: i32 = 216;
const SLOT_WIDTH: i32 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Choosing,
    Listening { left: Ticks },
    Taken(Input, Button),
    LastInput,
}

pub struct Rebinding {
    device: Device,
    group: Group,
    buttons: Vec<Button>,
    menu: Menu,
    column: usize,
    state: State,
}

fn name(button: Button, text: &Text) -> String {
    text.get(&format!("button-{button}"))
}

fn label(input: Input, words: Words) -> String {
    words.controls.layout.label(input, words.text)
}

impl Rebinding {
    pub fn new(device: Device, group: Group) -> Self {
        let buttons = Button::iter().filter(|button| button.group() == group).collect();
        Self { device, group, buttons, menu: Menu::default(), column: 0, state: State::Choosing }
    }

    fn button(&self) -> Option<Button> {
        self.buttons.get(self.menu.selected).copied()
    }

    /// Returns whether the player has left.
    pub fn respond(
        &mut self,
        gesture: Gesture,
        bindings: &mut Bindings,
        cues: &mut Vec<Cue>,
    ) -> bool {
        if let (State::Listening { left }, Some(button)) = (self.state, self.button()) {
            self.state = self.listen(gesture, (button, left), bindings, cues);
            return false;
        }
        if gesture.input.is_some() || gesture.item.is_some() {
            self.state = State::Choosing;
        }
        // For the mouse, each slot is an item.
        self.column = gesture.item.map_or(self.column, |item| item % SLOTS.len());
        let on_rows = Gesture { item: gesture.item.map(|item| item / SLOTS.len()), ..gesture };
        let is_chosen = self.menu.respond(self.buttons.len() + 1, on_rows, cues).is_some();
        match (gesture.menu, self.button()) {
            (_, Some(_)) if is_chosen => self.state = State::Listening { left: PATIENCE },
            (_, None) if is_chosen => self.restore(bindings),
            (Some(Button::Left | Button::Right), Some(_)) => {
                self.column = menu::neighbour(self.column, SLOTS.len(), true);
                cues.push(Cue::Play(Sfx::MenuMove));
            }
            (Some(Button::Retry), Some(button)) => {
                let is_cleared = bindings.clear(button, self.device, SLOTS[self.column]);
                self.state = if is_cleared { State::Choosing } else { State::LastInput };
                cues.push(Cue::Play(if is_cleared { Sfx::MenuBack } else { Sfx::Bump }));
            }
            _ => {}
        }
        menu::goes_back(gesture, cues)
    }

    fn restore(&self, bindings: &mut Bindings) {
        let (usual, device) = (Bindings::default(), self.device);
        let restore = |bindings: &mut Bindings, button| {
            bindings.set(button, device, usual.get(button, device))
        };
        self.buttons.iter().for_each(|&button| restore(bindings, button));
        // A button of the other page may have taken one of these inputs meanwhile.
        let clashes = |bindings: &Bindings, button| {
            bindings.inputs(button, device).any(|input| bindings.rival(button, input).is_some())
        };
        if self.buttons.iter().any(|&button| clashes(bindings, button)) {
            Button::iter().for_each(|button| restore(bindings, button));
        }
    }

    fn listen(
        &self,
        gesture: Gesture,
        (button, mut left): (Button, Ticks),
        bindings: &mut Bindings,
        cues: &mut Vec<Cue>,
    ) -> State {
        // A key that the settings file has no name for could not be kept.
        let fits = |&input: &Input| {
            button.accepts(input) && Input::named(self.device, &input.name()) == Some(input)
        };
        if let Some(input) = gesture.input.filter(fits) {
            let taken = bindings.bind(button, SLOTS[self.column], input).err();
            cues.push(Cue::Play(taken.map_or(Sfx::MenuSelect, |_| Sfx::Bump)));
            return taken.map_or(State::Choosing, |other| State::Taken(input, other));
        }
        left.count_down();
        if left == Ticks::ZERO || menu::goes_back(gesture, cues) {
            return State::Choosing;
        }
        State::Listening { left }
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, bindings: &Bindings, time: Ticks) {
        let text = words.text;
        let [device, group] =
            [format!("setting-{}", self.device), format!("bindings-{}", self.group)]
                .map(|id| text.get(&id));
        page::draw_frame(painter, &format!("{device} · {}", group.trim_end_matches('.')));
        let row_height = LIST_HEIGHT / self.buttons.len() as i32;
        let top = |row: usize| 50 + row as i32 * row_height;
        for (row, button) in self.buttons.iter().copied().enumerate() {
            let (y, is_selected) = (top(row), row == self.menu.selected);
            painter.text(
                &name(button, text),
                point(80, y + row_height / 2 - 8),
                Pen::new(if is_selected { WHITE } else { SILVER }),
            );
            // It leads the eye from the name to its keys.
            let rule = Area::new(80, y + row_height - 1, 232, 1);
            painter.fill(rule, if is_selected { ORANGE } else { SLATE });
            let mut inputs = bindings.inputs(button, self.device);
            for column in 0..SLOTS.len() {
                let x = 316 + column as i32 * (SLOT_WIDTH + 4);
                let area = Area::new(x, y, SLOT_WIDTH, row_height - 1);
                let is_selected = is_selected && column == self.column;
                menu::draw_cell(painter, area, row * SLOTS.len() + column, is_selected);
                let (shown, color) = match (inputs.next(), self.state) {
                    (_, State::Listening { left }) if is_selected => {
                        (format!("· {} ·", left.seconds()), YELLOW)
                    }
                    (Some(input), _) => (label(input, words), WHITE),
                    (None, _) => ("-".into(), GREY),
                };
                let middle = area.position + point(SLOT_WIDTH / 2, row_height / 2 - 8);
                painter.text(&shown, middle, Pen::new(color).centered());
            }
        }
        let area = Area::new(190, top(self.buttons.len()) + 2, 260, menu::ROW_HEIGHT);
        let cursor = Menu { selected: self.menu.selected * SLOTS.len() };
        let pen = cursor.row(painter, self.buttons.len() * SLOTS.len(), area, time);
        painter.text(&text.get("rebind-reset"), point(320, area.y() + 4), pen.centered());
        self.draw_state(painter, words);
    }

    /// The note and the hints.
    fn draw_state(&self, painter: &mut Painter, words: Words) {
        let text = words.text;
        let (note, color) = match self.state {
            State::Choosing => (text.get("rebind-about"), SILVER),
            State::Listening { .. } => (text.get(&format!("rebind-{}", self.device)), YELLOW),
            State::LastInput => (text.get("rebind-last"), ORANGE),
            State::Taken(input, other) => {
                let names =
                    [("input", label(input, words).into()), ("button", name(other, text).into())];
                (text.with("rebind-taken", names), ORANGE)
            }
        };
        page::draw_note(painter, 294, &note, color);
        match self.state {
            State::Listening { .. } => painter.footer(&[Hint::new([], text.get("rebind-wait"))]),
            _ => painter.footer(&[
                words.hint(&[Button::Confirm], "hint-change"),
                words.hint(&[Button::Retry], "hint-clear"),
                words.back(),
            ]),
        }
    }
}
