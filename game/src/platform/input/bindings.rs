//! Which keys and pad buttons mean what.

use super::{Device, Input, Pad};
use fyrox::keyboard::KeyCode;
use strum::{EnumCount, IntoEnumIterator};
use strum_macros::{Display, EnumCount, EnumIter, IntoStaticStr};

/// What the player means. The names are those in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Button {
    Up,
    Left,
    Down,
    Right,
    Attack,
    Interact,
    Pause,
    Confirm,
    Back,
    Retry,
}

pub const DIRECTIONS: [Button; 4] = [Button::Up, Button::Left, Button::Down, Button::Right];

/// One input may mean one thing in play and another in menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Play,
    Menu,
}

impl Button {
    fn works_in(self, scope: Scope) -> bool {
        match self {
            Self::Up | Self::Left | Self::Down | Self::Right => true,
            Self::Attack | Self::Interact | Self::Pause => scope == Scope::Play,
            Self::Confirm | Self::Back | Self::Retry => scope == Scope::Menu,
        }
    }
}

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
        use {KeyCode::*, Pad::*};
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

    fn buttons(&self, input: Input, scope: Scope) -> impl Iterator<Item = Button> {
        Button::iter().filter(move |&button| {
            button.works_in(scope) && self.inputs(button, input.device()).any(|own| own == input)
        })
    }

    pub fn meaning(&self, input: Input, scope: Scope) -> Option<Button> {
        self.buttons(input, scope).next().or_else(|| {
            let twin = Input::Key(KeyCode::Enter);
            self.buttons(twin, scope).find(|_| input == Input::Key(KeyCode::NumpadEnter))
        })
    }

    /// Another button that `input` means somewhere that `button` works.
    pub fn rival(&self, button: Button, input: Input) -> Option<Button> {
        let scopes = [Scope::Play, Scope::Menu].into_iter().filter(|&scope| button.works_in(scope));
        scopes.flat_map(|scope| self.buttons(input, scope)).find(|&other| other != button)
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
