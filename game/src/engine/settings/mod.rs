//! What the player has chosen, and how each choice reads and is written as text.

mod file;
mod foreign_bytes;
mod mending;
mod name;
#[cfg(test)]
mod tests;

use super::{
    Language,
    input::{Bindings, Button, Device, Input},
    window::display::Display,
};
pub use file::{load, save};
pub use name::Name;
use std::ops::RangeInclusive;
use strum::IntoEnumIterator;
use toml_edit::Value;

pub const SCALES: RangeInclusive<u32> = 1..=6;

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(pub u32);

impl Volume {
    pub const FULL: Self = Self(100);

    /// Squared, so that equal steps sound about equal.
    pub fn gain(self) -> f32 {
        (self.0 as f32 / 100.0).powi(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// None for the system's.
    pub language: Option<Language>,
    pub music: Volume,
    pub effects: Volume,
    pub display: Display,
    pub flashes_and_shake: bool,
    pub ghost: bool,
    pub arena_hints: bool,
    pub name: Name,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music: Volume::FULL,
            effects: Volume::FULL,
            display: Display { fullscreen: false, scale: 2 },
            flashes_and_shake: true,
            ghost: true,
            arena_hints: true,
            name: Name::default(),
            bindings: Bindings::default(),
        }
    }
}

/// One line of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Language,
    Music,
    Effects,
    Fullscreen,
    Scale,
    Flashes,
    Ghost,
    ArenaHints,
    Name,
    Binding(Device, Button),
}

impl Key {
    fn all() -> impl Iterator<Item = Self> {
        use Key::*;
        let bindings = Device::iter()
            .flat_map(|device| Button::iter().map(move |button| Binding(device, button)));
        [Language, Music, Effects, Fullscreen, Scale, Flashes, Ghost, ArenaHints, Name]
            .into_iter()
            .chain(bindings)
    }

    /// Its table, if it is in one, and its name there.
    fn place(self) -> (Option<&'static str>, &'static str) {
        match self {
            Self::Language => (None, "language"),
            Self::Music => (None, "music_volume"),
            Self::Effects => (None, "effects_volume"),
            Self::Fullscreen => (None, "fullscreen"),
            Self::Scale => (None, "scale"),
            Self::Flashes => (None, "flashes_and_shake"),
            Self::Ghost => (None, "ghost"),
            Self::ArenaHints => (None, "arena_hints"),
            Self::Name => (None, "name"),
            Self::Binding(device, button) => (Some(device.into()), button.into()),
        }
    }
}

impl Settings {
    fn get(&self, key: Key) -> Value {
        match key {
            Key::Language => self.language.map_or("system", Language::code).into(),
            Key::Music => i64::from(self.music.0).into(),
            Key::Effects => i64::from(self.effects.0).into(),
            Key::Fullscreen => self.display.fullscreen.into(),
            Key::Scale => i64::from(self.display.scale).into(),
            Key::Flashes => self.flashes_and_shake.into(),
            Key::Ghost => self.ghost.into(),
            Key::ArenaHints => self.arena_hints.into(),
            Key::Name => self.name.to_string().into(),
            Key::Binding(device, button) => {
                self.bindings.inputs(button, device).map(Input::name).collect()
            }
        }
    }

    /// Takes a value as the player wrote it, or says what would do.
    fn set(&mut self, key: Key, text: &str) -> Result<(), String> {
        // Quotes within a name are part of it.
        let text = if key == Key::Name { text } else { unquoted(text) };
        match key {
            Key::Language if text.eq_ignore_ascii_case("system") => self.language = None,
            Key::Language => self.language = Some(text.parse()?),
            Key::Music => self.music = Volume(number(text, 0..=100)?),
            Key::Effects => self.effects = Volume(number(text, 0..=100)?),
            Key::Fullscreen => self.display.fullscreen = switch(text)?,
            Key::Scale => self.display.scale = number(text, SCALES)?,
            Key::Flashes => self.flashes_and_shake = switch(text)?,
            Key::Ghost => self.ghost = switch(text)?,
            Key::ArenaHints => self.arena_hints = switch(text)?,
            Key::Name => self.name = text.parse()?,
            Key::Binding(device, button) => {
                let names = text.split([',', '[', ']']).map(unquoted);
                let inputs = names.filter(|name| !name.is_empty()).map(|name| {
                    match Input::named(device, name) {
                        Some(input) if button.accepts(input) => Ok(input),
                        Some(_) => Err("only Arena's buttons can be on the mouse".into()),
                        None => Err(format!("the {device} has no {name:?}")),
                    }
                });
                let inputs = match inputs.collect::<Result<Vec<_>, _>>()?[..] {
                    [only] => (only, None),
                    [first, second] => (first, Some(second)),
                    _ => return Err("name one input, or two".into()),
                };
                self.bindings.set(button, device, inputs);
            }
        }
        Ok(())
    }
}

fn unquoted(text: &str) -> &str {
    text.trim_matches(|sign: char| sign.is_whitespace() || "\"'“”‘’".contains(sign))
}

fn number(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let digits = text.trim_end_matches(['%', ' ']).trim_end_matches(".0");
    let number = digits.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
}

fn switch(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("give true or false".into()),
    }
}
