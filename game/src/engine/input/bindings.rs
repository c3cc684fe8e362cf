//! Which keys and pad buttons mean what.

use super::{Button, Click, Device, Input, Pad, button::Scope};
use fyrox::keyboard::KeyCode;
use strum::{EnumCount, IntoEnumIterator};

/// A button's inputs on one device. Prompts show the first.
type Pair = (Input, Option<Input>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings([[Pair; Device::COUNT]; Button::COUNT]);

impl Default for Bindings {
    fn default() -> Self {
        use KeyCode::*;
        use Pad::*;
        let row = |key, second_key: Option<_>, pad, second_pad: Option<_>| {
            [
                (Input::Key(key), second_key.map(Input::Key)),
                (Input::Pad(pad), second_pad.map(Input::Pad)),
            ]
        };
        Self([
            row(ArrowUp, Some(KeyW), DPadUp, Some(LeftStickUp)),
            row(ArrowLeft, Some(KeyA), DPadLeft, Some(LeftStickLeft)),
            row(ArrowDown, Some(KeyS), DPadDown, Some(LeftStickDown)),
            row(ArrowRight, Some(KeyD), DPadRight, Some(LeftStickRight)),
            row(KeyE, None, West, None),
            row(Space, None, South, None),
            row(Escape, Some(KeyP), Start, None),
            row(Enter, Some(Space), South, None),
            row(Escape, None, East, None),
            row(KeyR, None, North, None),
            row(KeyQ, None, South, None),
            row(KeyE, None, West, None),
            row(KeyR, None, North, None),
            row(KeyT, None, East, None),
            row(KeyZ, None, South, None),
            row(KeyX, None, West, None),
            row(KeyC, None, North, None),
            row(KeyV, None, East, None),
            row(Digit0, Some(Numpad0), RightBumper, None),
            row(Digit1, Some(Numpad1), LeftBumper, None),
            row(Digit2, Some(Numpad2), LeftTrigger, None),
            row(Digit3, Some(Numpad3), RightTrigger, None),
            row(KeyW, None, LeftStickUp, Some(DPadUp)),
            row(KeyA, None, LeftStickLeft, Some(DPadLeft)),
            row(KeyS, None, LeftStickDown, Some(DPadDown)),
            row(KeyD, None, LeftStickRight, Some(DPadRight)),
            row(ArrowUp, None, RightStickUp, None),
            row(ArrowLeft, None, RightStickLeft, None),
            row(ArrowDown, None, RightStickDown, None),
            row(ArrowRight, None, RightStickRight, None),
            [
                (Input::Mouse(Click::Left), Some(Input::Key(Space))),
                (Input::Pad(RightTrigger), Some(Input::Pad(West))),
            ],
            row(KeyE, Some(KeyF), South, None),
            row(Digit1, None, North, None),
            [
                (Input::Key(Digit2), Some(Input::Mouse(Click::Right))),
                (Input::Pad(LeftBumper), Some(Input::Pad(LeftTrigger))),
            ],
            row(Digit3, Some(KeyQ), RightBumper, None),
            row(Tab, Some(KeyM), Pad::Select, None),
            row(Escape, Some(KeyP), Start, None),
            row(Enter, Some(KeyT), LeftStickClick, None),
            [
                (Input::Key(KeyG), Some(Input::Mouse(Click::Middle))),
                (Input::Pad(RightStickClick), None),
            ],
            row(KeyZ, None, East, None),
        ])
    }
}

impl Bindings {
    pub fn get(&self, button: Button, device: Device) -> Pair {
        self.0[button as usize][device as usize]
    }

    /// Asks nothing about conflicts.
    pub fn set(&mut self, button: Button, device: Device, (first, second): Pair) {
        self.0[button as usize][device as usize] = (first, second.filter(|&input| input != first));
    }

    pub fn inputs(&self, button: Button, device: Device) -> impl Iterator<Item = Input> + use<> {
        let (first, second) = self.get(button, device);
        [first].into_iter().chain(second)
    }

    pub fn has(&self, button: Button, input: Input) -> bool {
        self.inputs(button, input.device()).any(|own| own == input)
    }

    fn buttons(&self, input: Input, scope: Scope) -> impl Iterator<Item = Button> {
        Button::iter().filter(move |&button| button.works_in(scope) && self.has(button, input))
    }

    pub fn meaning(&self, input: Input, scope: Scope) -> Option<Button> {
        self.buttons(input, scope).next().or_else(|| {
            let twin = Input::Key(KeyCode::Enter);
            self.buttons(twin, scope).find(|_| input == Input::Key(KeyCode::NumpadEnter))
        })
    }

    /// Another button that `input` means somewhere that `button` works.
    pub fn rival(&self, button: Button, input: Input) -> Option<Button> {
        let scopes = [Scope::Play, Scope::Menu, Scope::Duel, Scope::Arena]
            .into_iter()
            .filter(|&scope| button.works_in(scope));
        // Two players share the keyboard, but each has a pad.
        let is_on_another_pad = |other: Button| {
            input.device() == Device::Gamepad
                && other.player().zip(button.player()).is_some_and(|(one, two)| one != two)
        };
        let mut others = scopes.flat_map(|scope| self.buttons(input, scope));
        others.find(|&other| other != button && !is_on_another_pad(other))
    }

    /// Binds `input`, or names the button that has it.
    pub fn bind(&mut self, button: Button, slot: Slot, input: Input) -> Result<(), Button> {
        self.rival(button, input).map_or(Ok(()), Err)?;
        let (first, second) = self.get(button, input.device());
        let pair = match slot {
            Slot::First if second == Some(input) => (input, Some(first)),
            Slot::First => (input, second),
            Slot::Second if first == input => (second.unwrap_or(first), Some(input)),
            Slot::Second => (first, Some(input)),
        };
        self.set(button, input.device(), pair);
        Ok(())
    }

    /// Empties a slot, unless that would leave the button with nothing on this device.
    pub fn clear(&mut self, button: Button, device: Device, slot: Slot) -> bool {
        let kept = match (slot, self.get(button, device)) {
            (Slot::First, (_, second)) => second,
            (Slot::Second, (first, _)) => Some(first),
        };
        kept.inspect(|&kept| self.set(button, device, (kept, None))).is_some()
    }
}
