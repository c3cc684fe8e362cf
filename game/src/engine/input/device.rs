//! Keys, and the buttons of mice and pads, and their names in the settings file.

use super::{Button, Click, Pad};
use fyrox::{gui::message::KeyCode as ListedKey, keyboard::KeyCode, utils::translate_key_from_ui};
use strum::VariantNames;
use strum_macros::{Display, EnumCount, EnumIter, IntoStaticStr};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumCount, EnumIter, IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
}

/// A key is its place on the keyboard, so WASD is a diamond on every layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    Mouse(Click),
    Pad(Pad),
    /// A finger on what stands for that button. It cannot be bound.
    Touch(Button),
}

/// Those that can be bound. The mouse counts as part of the keyboard.
pub const CLICKS: [Click; 5] =
    [Click::Left, Click::Right, Click::Middle, Click::Back, Click::Forward];

/// The window library cannot list its keys, and Fyrox's copy of them can.
pub fn all_keys() -> impl Iterator<Item = KeyCode> {
    ListedKey::VARIANTS.iter().filter_map(|name| name.parse().ok()).map(translate_key_from_ui)
}

impl Input {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) | Self::Mouse(_) | Self::Touch(_) => Device::Keyboard,
            Self::Pad(_) => Device::Gamepad,
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Key(key) => {
                format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit").into()
            }
            Self::Mouse(click) => format!("Mouse{click:?}"),
            Self::Pad(pad) => pad.to_string(),
            Self::Touch(button) => button.to_string(),
        }
    }

    /// Reads a [`name`](Self::name) in any letter case, and `KeyW`, `Up`, `Esc` and `Return` too.
    pub fn named(device: Device, name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace([' ', '-', '_'], "");
        let name = match (device, name.as_str()) {
            (Device::Gamepad, name) => return name.parse().ok().map(Self::Pad),
            (_, name) if name.starts_with("mouse") => {
                let mut clicks = CLICKS.into_iter().map(Self::Mouse);
                return clicks.find(|click| click.name().eq_ignore_ascii_case(name));
            }
            (_, "esc") => "escape",
            (_, "return") => "enter",
            (_, name) => name,
        };
        let is_it = |key: &KeyCode| {
            let full = format!("{key:?}").to_lowercase();
            ["", "key", "digit", "arrow"].iter().any(|word| full.strip_prefix(word) == Some(name))
        };
        all_keys().find(is_it).map(Self::Key)
    }
}
