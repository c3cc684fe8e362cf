//! Every gamepad, whenever it is plugged in, as presses and releases.

use super::{Controls, Input};
use crate::platform::host::contain_panic;
use gilrs::{Axis, Button, EventType, Gilrs};
use strum_macros::{Display, EnumIter, EnumString};

/// A stick presses past the first and releases within the second, so it cannot chatter.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.4;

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

    pub fn poll(&mut self, controls: &mut Controls) {
        while let Some(event) = self.0.as_mut().and_then(Gilrs::next_event) {
            match event.event {
                EventType::Disconnected => controls.unplug_gamepad(),
                // Unlike keys, pads are heard whichever window the player is in.
                _ if controls.is_in_background() => {}
                EventType::ButtonPressed(button, _) => set_button(controls, button, true),
                EventType::ButtonReleased(button, _) => set_button(controls, button, false),
                EventType::AxisChanged(axis, value, _) => move_stick(controls, axis, value),
                _ => {}
            }
        }
    }
}

fn set_button(controls: &mut Controls, button: Button, is_down: bool) {
    match BUTTONS.iter().find(|&&(.., own)| own == button) {
        Some(&(pad, ..)) if is_down => controls.press(Input::Pad(pad), None),
        Some(&(pad, ..)) => controls.release(Input::Pad(pad)),
        None => {}
    }
}

pub(super) fn move_stick(controls: &mut Controls, axis: Axis, value: f32) {
    for &(pad, .., sign) in PUSHES.iter().filter(|&&(.., own, _)| own == axis) {
        let input = Input::Pad(pad);
        if value * sign < LET_GO {
            controls.release(input);
        } else if value * sign > PUSHED && !controls.is_held(input) {
            controls.press(input, None);
        }
    }
}
