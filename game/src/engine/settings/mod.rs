//! What the player has chosen. A setting is one field here, and one row of the Settings screen.

mod file;
mod key;
mod repair;
#[cfg(test)]
mod tests;
mod values;

use super::{input::Bindings, text::Language};
pub use file::{load, read, save};
use toml_edit::Value;
use values::Setting;
pub use values::{Name, RelaySetting, Scale, Volume, WebPage};

/// One line of `settings.toml`.
struct Field {
    name: &'static str,
    comment: &'static [&'static str],
    get: fn(&Settings) -> Value,
    set: fn(&mut Settings, &str) -> Result<(), String>,
}

macro_rules! settings {
    ($($(#[doc = $comment:literal])* $name:ident: $kind:ty = $usual:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Settings {
            $($(#[doc = $comment])* pub $name: $kind,)*
            pub bindings: Bindings,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $usual,)* bindings: Bindings::default() }
            }
        }

        const FIELDS: &[Field] = &[$(Field {
            name: stringify!($name),
            comment: &[$($comment),*],
            get: |settings| settings.$name.to_toml(),
            set: |settings, text| Setting::from_text(text).map(|value| settings.$name = value),
        }),*];
    };
}

// A field's name is its key in the file, and its comment is written there too.
settings! {
    /// "system", "en", "es", "pt", "ru", or the code of a file in your languages folder.
    language: Option<Language> = None,
    /// From 0 to 100.
    music_volume: Volume = Volume::FULL,
    effects_volume: Volume = Volume::FULL,
    /// With true, the game fills the screen.
    fullscreen: bool = false,
    /// The window is 640x360 times this, from 1 to 6.
    scale: Scale = Scale(2),
    /// With false, nothing flashes, blinks or shakes.
    flashes_and_shake: bool = true,
    /// Race your best run whenever you play its seed again.
    ghost: bool = true,
    /// Hints in Arena. They turn themselves off after your first whole match.
    arena_hints: bool = true,
    /// What others see in online games, in up to 16 letters.
    name: Name = Name::default(),
    /// The address of the relay that your games on the internet use. With "", iroh's public ones.
    relay: RelaySetting = RelaySetting::default(),
    /// With true, the picture is scaled only by whole numbers, even if that leaves a border.
    whole_pixels: bool = false,
    /// A web page that has the game. With one, seeds and invites are copied as links to it.
    web_page: WebPage = WebPage::default(),
    /// With true, text is written in a larger font wherever that fits.
    large_text: bool = false,
}

impl Settings {
    /// These, with each of `others` that the player has changed there and not here. The window is this
    /// machine's affair, and keys come all together, since two sets may clash.
    pub fn with_choices_of(mut self, others: Self) -> Self {
        let (usual, window) = (Self::default(), (self.fullscreen, self.scale));
        for Field { get, set, .. } in FIELDS {
            if get(&self).to_string() == get(&usual).to_string() {
                let value = get(&others);
                _ = set(&mut self, &value.as_str().map_or_else(|| value.to_string(), String::from));
            }
        }
        if self.bindings == usual.bindings {
            self.bindings = others.bindings;
        }
        (self.fullscreen, self.scale) = window;
        self
    }
}
