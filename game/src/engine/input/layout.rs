//! What the player's keyboard prints on each key.

use super::Input;
use crate::engine::text::Text;
use fyrox::keyboard::KeyCode;
use std::collections::HashMap;

#[derive(Debug, Default)]
pub struct Layout {
    letters: HashMap<KeyCode, char>,
}

impl Layout {
    /// Keeps `letter` as the label of `key`, if it is Latin: other keyboards print those too.
    pub fn learn(&mut self, key: KeyCode, letter: char) {
        let mut capitals = letter.to_uppercase();
        let capital = capitals.next().filter(|_| capitals.next().is_none()).unwrap_or(letter);
        if matches!(capital, '!'..='~' | '¡'..='ɏ') && !format!("{key:?}").starts_with("Numpad") {
            self.letters.insert(key, capital);
        }
    }

    /// The window library tells a key's letter only when it is pressed. An X server tells them all.
    #[cfg(target_os = "linux")]
    pub fn ask_the_system(&mut self) -> Option<()> {
        use fyrox::platform::scancode::PhysicalKeyExtScancode;
        use x11rb::{connection::Connection, protocol::xproto::ConnectionExt};
        /// X counts keys from this far above the kernel.
        const OFFSET: u32 = 8;

        let (server, _) = x11rb::connect(None).ok()?;
        let (first, last) = (server.setup().min_keycode, server.setup().max_keycode);
        let map = server.get_keyboard_mapping(first, last - first + 1).ok()?.reply().ok()?;
        let letter_of = |key: KeyCode| {
            let row = (key.to_scancode()? + OFFSET).checked_sub(first.into())?;
            let symbol = map.keysyms.get(row as usize * usize::from(map.keysyms_per_keycode))?;
            Some((key, xkeysym::Keysym::new(*symbol).key_char()?))
        };
        let letters = super::device::all_keys().filter_map(letter_of);
        letters.for_each(|(key, letter)| self.learn(key, letter));
        Some(())
    }

    pub fn label(&self, input: Input, text: &Text) -> String {
        match input {
            Input::Touch(_) => String::new(),
            Input::Pad(pad) => pad.label().into(),
            Input::Mouse(click) => text.get(&format!("key-mouse-{click:?}").to_lowercase()),
            Input::Key(KeyCode::ArrowUp) => "↑".into(),
            Input::Key(KeyCode::ArrowLeft) => "←".into(),
            Input::Key(KeyCode::ArrowDown) => "↓".into(),
            Input::Key(KeyCode::ArrowRight) => "→".into(),
            Input::Key(KeyCode::Space) => text.get("key-space"),
            Input::Key(KeyCode::Enter) => text.get("key-enter"),
            Input::Key(KeyCode::Escape) => text.get("key-escape"),
            Input::Key(key) => {
                self.letters.get(&key).map_or_else(|| short_name(input), char::to_string)
            }
        }
    }
}

/// At most seven letters, so that any hint fits its line.
fn short_name(input: Input) -> String {
    const SHORTER: [(&str, &str); 6] = [
        ("Numpad", "Num"),
        ("Control", "Ctrl"),
        ("Left", " ←"),
        ("Right", " →"),
        ("Backspace", "Bksp"),
        ("Page", "Pg"),
    ];
    let name = SHORTER.iter().fold(input.name(), |name, (long, short)| name.replace(long, short));
    name.chars().take(7).collect()
}
