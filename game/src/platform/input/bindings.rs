//! Which keys and pad buttons mean what.

use super::{Device, Input, Pad};
use fyrox::keyboard::KeyCode;
use strum::{EnumCount, IntoEnumIterator};
use strum_macros::{Display, EnumCount, EnumIter, IntoStaticStr};

/// What the player means. The names are those in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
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
    #[strum(serialize = "player_1_ability_1")]
    One1,
    #[strum(serialize = "player_1_ability_2")]
    One2,
    #[strum(serialize = "player_1_ability_3")]
    One3,
    #[strum(serialize = "player_1_ability_4")]
    One4,
    #[strum(serialize = "player_2_ability_1")]
    Two1,
    #[strum(serialize = "player_2_ability_2")]
    Two2,
    #[strum(serialize = "player_2_ability_3")]
    Two3,
    #[strum(serialize = "player_2_ability_4")]
    Two4,
    MusicResume,
    MusicPause,
    MusicHalf,
    MusicFull,
}

pub const DIRECTIONS: [Button; 4] = [Button::Up, Button::Left, Button::Down, Button::Right];
/// In a duel: player 1's, and player 2's.
pub const ABILITIES: [[Button; 4]; 2] = [
    [Button::One1, Button::One2, Button::One3, Button::One4],
    [Button::Two1, Button::Two2, Button::Two3, Button::Two4],
];

/// One input may mean one thing in each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Play,
    Menu,
    Duel,
}

impl Button {
    fn works_in(self, scope: Scope) -> bool {
        match self {
            Self::Up | Self::Left | Self::Down | Self::Right => scope != Scope::Duel,
            Self::Attack | Self::Interact => scope == Scope::Play,
            Self::Pause => scope != Scope::Menu,
            Self::Confirm | Self::Back | Self::Retry => scope == Scope::Menu,
            // These work in Duel's menus too.
            Self::MusicResume | Self::MusicPause | Self::MusicHalf | Self::MusicFull => {
                scope != Scope::Play
            }
            _ => scope == Scope::Duel,
        }
    }

    pub fn is_only_for_duels(self) -> bool {
        self as usize >= Self::One1 as usize
    }

    fn player(self) -> Option<usize> {
        ABILITIES.iter().position(|own| own.contains(&self))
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
        let scopes = [Scope::Play, Scope::Menu, Scope::Duel]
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
