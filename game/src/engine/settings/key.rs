//! The lines that `settings.toml` can have: one for each field, and one for each binding.

use super::{FIELDS, Settings, values::unquoted};
use crate::engine::input::{Button, Device, Input};
use strum::IntoEnumIterator;
use toml_edit::Value;

pub const FORMAT: u32 = 1;

const HEADER: &str = "\
# The settings of Escape. The game reads them when it starts, and keeps your comments.
# A line that is missing or wrong gets its usual value.";
const ABOUT_DEVICES: [&str; 2] = [
    r#"# One or two keys each, named by their place on a US keyboard:
# "W", "1", "F5", "ArrowUp", "Space", "Tab", "ShiftLeft", "Numpad0", "Semicolon"...
# Arena also takes MouseLeft, MouseRight, MouseMiddle, MouseBack and MouseForward."#,
    "# South, East, West, North, Select, Start, LeftBumper, LeftTrigger, LeftStickClick,
# LeftStickUp and DPadUp, and the same for the other sides.",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// By its place in `FIELDS`.
    Field(usize),
    Binding(Device, Button),
}

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        let of_device = |device| Button::iter().map(move |button| Self::Binding(device, button));
        (0..FIELDS.len()).map(Self::Field).chain(Device::iter().flat_map(of_device))
    }

    /// Its table, if it is in one, and its name there.
    pub fn place(self) -> (Option<&'static str>, &'static str) {
        match self {
            Self::Field(field) => (None, FIELDS[field].name),
            Self::Binding(device, button) => (Some(device.into()), button.into()),
        }
    }

    pub fn get(self, settings: &Settings) -> Value {
        match self {
            Self::Field(field) => (FIELDS[field].get)(settings),
            Self::Binding(device, button) => {
                settings.bindings.inputs(button, device).map(Input::name).collect()
            }
        }
    }

    pub fn set(self, settings: &mut Settings, text: &str) -> Result<(), String> {
        let (device, button) = match self {
            Self::Field(field) => return (FIELDS[field].set)(settings, text),
            Self::Binding(device, button) => (device, button),
        };
        let names = text.split([',', '[', ']']).map(unquoted).filter(|name| !name.is_empty());
        let inputs = names.map(|name| match Input::named(device, name) {
            Some(input) if button.accepts(input) => Ok(input),
            Some(_) => Err("only Arena's buttons can be on the mouse".into()),
            None => Err(format!("the {device} has no {name:?}")),
        });
        let inputs = match inputs.collect::<Result<Vec<_>, _>>()?[..] {
            [only] => (only, None),
            [first, second] => (first, Some(second)),
            _ => return Err("name one input, or two".into()),
        };
        settings.bindings.set(button, device, inputs);
        Ok(())
    }
}

/// The file that a new player gets: every line with its usual value.
pub fn template() -> String {
    let line = |key: Key| {
        let before = match key {
            Key::Field(field) if FIELDS[field].comment.is_empty() => String::new(),
            Key::Field(field) => format!("\n#{}\n", FIELDS[field].comment.join("\n#")),
            Key::Binding(device, Button::Up) => {
                format!("\n{}\n[{device}]\n", ABOUT_DEVICES[device as usize])
            }
            Key::Binding(..) => String::new(),
        };
        format!("{before}{} = {}\n", key.place().1, key.get(&Settings::default()))
    };
    format!("{HEADER}\nformat = {FORMAT}\n{}", String::from_iter(Key::all().map(line)))
}
