//! Every gamepad, whenever it is plugged in, as presses and releases.

use super::{Controls, Input};
use crate::engine::panics::contain_panic;
use gilrs::{Axis, Button, Event, EventType, Gilrs};
use strum_macros::{Display, EnumIter, EnumString};

const PUSHED: f32 = 0.6;
/// The way that a stick already presses has this much in its favour, so it cannot chatter.
const STICKINESS: f32 = 0.2;

/// Tells one pad from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// A button, or a way to push a stick. The names are those in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Pad {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStickClick,
    RightStickClick,
    DPadUp,
    DPadLeft,
    DPadDown,
    DPadRight,
    LeftStickUp,
    LeftStickLeft,
    LeftStickDown,
    LeftStickRight,
    RightStickUp,
    RightStickLeft,
    RightStickDown,
    RightStickRight,
}

/// What the commonest pads print, and what `gilrs` calls it.
const BUTTONS: [(Pad, &str, Button); 16] = [
    (Pad::South, "A", Button::South),
    (Pad::East, "B", Button::East),
    (Pad::West, "X", Button::West),
    (Pad::North, "Y", Button::North),
    (Pad::LeftBumper, "LB", Button::LeftTrigger),
    (Pad::RightBumper, "RB", Button::RightTrigger),
    (Pad::LeftTrigger, "LT", Button::LeftTrigger2),
    (Pad::RightTrigger, "RT", Button::RightTrigger2),
    (Pad::Select, "Select", Button::Select),
    (Pad::Start, "Start", Button::Start),
    (Pad::LeftStickClick, "L3", Button::LeftThumb),
    (Pad::RightStickClick, "R3", Button::RightThumb),
    (Pad::DPadUp, "↑", Button::DPadUp),
    (Pad::DPadLeft, "←", Button::DPadLeft),
    (Pad::DPadDown, "↓", Button::DPadDown),
    (Pad::DPadRight, "→", Button::DPadRight),
];

const PUSHES: [(Pad, &str, Axis, f32); 8] = [
    (Pad::LeftStickUp, "L↑", Axis::LeftStickY, 1.0),
    (Pad::LeftStickLeft, "L←", Axis::LeftStickX, -1.0),
    (Pad::LeftStickDown, "L↓", Axis::LeftStickY, -1.0),
    (Pad::LeftStickRight, "L→", Axis::LeftStickX, 1.0),
    (Pad::RightStickUp, "R↑", Axis::RightStickY, 1.0),
    (Pad::RightStickLeft, "R←", Axis::RightStickX, -1.0),
    (Pad::RightStickDown, "R↓", Axis::RightStickY, -1.0),
    (Pad::RightStickRight, "R→", Axis::RightStickX, 1.0),
];

impl Pad {
    pub fn label(self) -> &'static str {
        let buttons = BUTTONS.iter().map(|&(pad, label, _)| (pad, label));
        let mut labels = buttons.chain(PUSHES.iter().map(|&(pad, label, ..)| (pad, label)));
        labels.find(|&(pad, _)| pad == self).map_or("", |(_, label)| label)
    }
}

/// Empty on a machine that cannot have gamepads.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Self {
        Self(contain_panic(|| Gilrs::new().ok()).ok().flatten())
    }

    /// Returns whether a pad is being played with.
    pub fn poll(&mut self, controls: &mut Controls) -> bool {
        let Some(pads) = &mut self.0 else { return false };
        let mut moved = Vec::new();
        while let Some(Event { id, event, .. }) = pads.next_event() {
            let pad = PadId(id.into());
            match event {
                EventType::Disconnected => controls.unplug_gamepad(pad),
                // Unlike keys, pads are heard whichever window the player is in.
                _ if controls.is_in_background() => {}
                EventType::ButtonPressed(button, _) => set_button(controls, pad, button, true),
                EventType::ButtonReleased(button, _) => set_button(controls, pad, button, false),
                EventType::AxisChanged(axis, ..) => moved.push((id, axis)),
                _ => {}
            }
        }
        // Afterwards, or a stick that is let go would be seen with one axis still out.
        for (id, axis) in moved {
            move_stick(controls, PadId(id.into()), axis, |axis| pads.gamepad(id).value(axis));
        }
        let pressed = controls.waiting.iter().filter_map(|gesture| gesture.input);
        let mut inputs = pressed.chain(controls.held.iter().map(|&(input, _)| input));
        inputs.any(|input| matches!(input, Input::Pad(_)))
    }
}

fn set_button(controls: &mut Controls, id: PadId, button: Button, is_down: bool) {
    match BUTTONS.iter().find(|&&(.., own)| own == button) {
        Some(&(pad, ..)) if is_down => controls.press_pad(id, pad),
        Some(&(pad, ..)) => controls.release(Input::Pad(pad)),
        None => {}
    }
}

/// A stick presses one way at a time: the one that it leans furthest.
pub fn move_stick(controls: &mut Controls, id: PadId, moved: Axis, value: impl Fn(Axis) -> f32) {
    let mut sticks = PUSHES.chunks(PUSHES.len() / 2);
    let Some(stick) = sticks.find(|stick| stick.iter().any(|push| push.2 == moved)) else { return };
    let is_in_use = controls.pads().last() == Some(&id);
    let is_held = |pad| is_in_use && controls.is_held(Input::Pad(pad));
    let held = stick.iter().map(|push| push.0).find(|&pad| is_held(pad));
    let leans = stick.iter().map(|&(pad, _, axis, sign)| {
        (pad, value(axis) * sign + if Some(pad) == held { STICKINESS } else { 0.0 })
    });
    let furthest =
        leans.filter(|lean| lean.1 > PUSHED).max_by(|one, other| one.1.total_cmp(&other.1));
    let wanted = furthest.map(|(pad, _)| pad);
    if wanted != held {
        held.into_iter().for_each(|pad| controls.release(Input::Pad(pad)));
        // Only its own axis presses a direction, or letting go of a diagonal could press the other.
        let is_pushed = |&pad: &Pad| stick.iter().any(|push| (push.0, push.2) == (pad, moved));
        wanted.filter(is_pushed).into_iter().for_each(|pad| controls.press_pad(id, pad));
    }
    // The drift of a pad that lies idle must not steer.
    if controls.pads().last().is_none_or(|&last| last == id) {
        controls.leans.retain(|lean| stick.iter().all(|push| push.0 != lean.0));
        let lean =
            |&(pad, _, axis, sign): &(Pad, _, Axis, f32)| (pad, (value(axis) * sign).max(0.0));
        controls.leans.extend(stick.iter().map(lean));
    }
}
