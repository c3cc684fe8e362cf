//! Choosing the keys, or the pad's buttons: two slots for each thing that the player can mean.

use crate::{
    engine::input::{Bindings, Device, Group, Input, Slot},
    ui::prelude::*,
};
use strum::IntoEnumIterator;

/// Any key may be bound, so none cancels: waiting does, and so does Back on the other device.
const PATIENCE: Ticks = Ticks::from_seconds(5);
const SLOTS: [Slot; 2] = [Slot::First, Slot::Second];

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

impl Rebinding {
    pub fn new(device: Device, group: Group) -> Self {
        let buttons = Button::iter().filter(|button| button.group() == group).collect();
        Self { device, group, buttons, menu: Menu::default(), column: 0, state: State::Choosing }
    }

    fn button(&self) -> Option<Button> {
        self.buttons.get(self.menu.selected).copied()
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

    fn listen(&self, button: Button, mut left: Ticks, cx: &mut Context) -> State {
        // A key that the settings file has no name for could not be kept.
        let fits = |&input: &Input| {
            button.accepts(input) && Input::named(self.device, &input.name()) == Some(input)
        };
        if let Some(input) = cx.gesture.input.filter(fits) {
            let taken = cx.profile.settings.bindings.bind(button, SLOTS[self.column], input).err();
            cx.play(taken.map_or(menu::SELECT, |_| menu::REFUSE));
            // Nothing behind this screen may act on it.
            cx.gesture = Gesture::default();
            return taken.map_or(State::Choosing, |other| State::Taken(input, other));
        }
        left.count_down();
        if left == Ticks::ZERO || cx.goes_back() {
            return State::Choosing;
        }
        State::Listening { left }
    }

    fn draw_row(&self, painter: &mut Painter, row: usize, area: Area) {
        let (button, is_selected) = (self.buttons[row], row == self.menu.selected);
        let [left, _, slots] = area.columns([Fill, Px(4), Px(2 * SLOT_WIDTH + 4)]);
        painter.write(&name(button, painter.text), left, if is_selected { WHITE } else { SILVER });
        // It leads the eye from the name to its keys.
        painter.fill(left.rows([Fill, Px(1)])[1], if is_selected { ORANGE } else { SLATE });
        let mut inputs = painter.settings.bindings.inputs(button, self.device);
        for column in 0..SLOTS.len() {
            let (slot, is_selected) =
                (slots.cell(column, (SLOTS.len(), 1), 4), is_selected && column == self.column);
            let item = row * SLOTS.len() + column;
            menu::draw_cell(painter, slot.rows([Fill, Px(1)])[0], item, is_selected);
            let (shown, color) = match (inputs.next(), self.state) {
                (_, State::Listening { left }) if is_selected => {
                    (format!("· {} ·", left.seconds()), YELLOW)
                }
                (Some(input), _) => (painter.controls.layout.label(input, painter.text), WHITE),
                (None, _) => ("-".into(), GREY),
            };
            painter.write(&shown, slot, color.centered());
        }
    }

    fn note(&self, painter: &Painter) -> (String, Color) {
        let text = painter.text;
        match self.state {
            State::Choosing => (text.get("rebind-about"), SILVER),
            State::Listening { .. } => (text.get(&format!("rebind-{}", self.device)), YELLOW),
            State::LastInput => (text.get("rebind-last"), ORANGE),
            State::Taken(input, other) => {
                let names = [
                    ("input", painter.controls.layout.label(input, text).into()),
                    ("button", name(other, text).into()),
                ];
                (text.with("rebind-taken", names), ORANGE)
            }
        }
    }
}

impl Screen for Rebinding {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if let (State::Listening { left }, Some(button)) = (self.state, self.button()) {
            self.state = self.listen(button, left, cx);
            return None;
        }
        let gesture = cx.gesture;
        if gesture.input.is_some() || gesture.item.is_some() {
            self.state = State::Choosing;
        }
        // For the mouse, each slot is an item.
        self.column = gesture.item.map_or(self.column, |item| item % SLOTS.len());
        cx.gesture.item = gesture.item.map(|item| item / SLOTS.len());
        let is_chosen = self.menu.respond(self.buttons.len() + 1, cx).is_some();
        let bindings = &mut cx.profile.settings.bindings;
        match (gesture.menu, self.button()) {
            (_, Some(_)) if is_chosen => self.state = State::Listening { left: PATIENCE },
            (_, None) if is_chosen => self.restore(bindings),
            (Some(Button::Left | Button::Right), Some(_)) => {
                self.column = menu::neighbour(self.column, SLOTS.len(), true);
                cx.play(menu::MOVE);
            }
            (Some(Button::Retry), Some(button)) => {
                let is_cleared = bindings.clear(button, self.device, SLOTS[self.column]);
                self.state = if is_cleared { State::Choosing } else { State::LastInput };
                cx.play(if is_cleared { menu::BACK } else { menu::REFUSE });
            }
            _ => {}
        }
        cx.goes_back().then(Next::back)
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, count) = (painter.text, self.buttons.len());
        let [device, group] =
            [format!("setting-{}", self.device), format!("bindings-{}", self.group)]
                .map(|id| text.get(&id));
        let room =
            page::frame_saying(painter, &format!("{device} · {}", group.trim_end_matches('.')));
        let [list, reset, note] = room.rows([Fill, Px(28), Px(24)]);
        (0..count).for_each(|row| {
            self.draw_row(painter, row, list.inset(52, 0).cell(row, (1, count), 0))
        });

        let reset = reset.centered(point(260, ROW_HEIGHT));
        let cursor = Menu { selected: self.menu.selected * SLOTS.len() };
        let color = cursor.row(painter, count * SLOTS.len(), reset);
        painter.label("rebind-reset", reset.inset(20, 0), color.centered());
        let (remark, color) = self.note(painter);
        page::note(painter, note.inset(4, 0), &remark, color);
        match self.state {
            State::Listening { .. } => painter.footer(&[painter.hint(&[], "rebind-wait")]),
            _ => painter.footer(&[
                painter.hint(&[Button::Confirm], "hint-change"),
                painter.hint(&[Button::Retry], "hint-clear"),
                painter.back(),
            ]),
        }
    }
}
