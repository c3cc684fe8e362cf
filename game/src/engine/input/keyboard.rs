//! Keys as the player's layout has them. Letters go by their place, so that WASD is a diamond
//! everywhere. Shortcuts and named keys go by what the layout says they are.

use super::{Controls, Gesture, Input, PASTE};
use crate::engine::platform::IS_BROWSER;
use fyrox::{
    event::KeyEvent,
    gui::message::KeyCode as ListedKey,
    keyboard::{Key, KeyCode, KeyLocation, NamedKey, PhysicalKey},
    utils::translate_key_from_ui,
};

/// What matters of a `KeyEvent`, which only the window library can make.
#[derive(Clone, Debug)]
pub struct Keystroke {
    pub place: PhysicalKey,
    /// By the layout, without Shift or the like.
    pub meaning: Key,
    pub side: KeyLocation,
    /// More than one letter, after an accent that did not combine.
    pub text: String,
    pub motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Down,
    Repeat,
    Up,
}

impl From<&KeyEvent> for Keystroke {
    fn from(event: &KeyEvent) -> Self {
        Self {
            place: event.physical_key,
            meaning: unshifted(event),
            side: event.location,
            text: event.text.as_deref().unwrap_or_default().into(),
            motion: match (event.state.is_pressed(), event.repeat) {
                (false, _) => Motion::Up,
                (true, false) => Motion::Down,
                (true, true) => Motion::Repeat,
            },
        }
    }
}

fn unshifted(event: &KeyEvent) -> Key {
    cfg_select! {
        // A browser tells only what is typed.
        target_family = "wasm" => event.logical_key.clone(),
        _ => {
            use fyrox::platform::modifier_supplement::KeyEventExtModifierSupplement;
            event.key_without_modifiers()
        }
    }
}

impl Keystroke {
    /// The key that bindings know it as.
    fn key(&self) -> Option<KeyCode> {
        let by_place = if let PhysicalKey::Code(key) = self.place { Some(key) } else { None };
        let name = match (&self.meaning, self.side) {
            // Its keys are bound as digits, whatever Num Lock makes of them.
            (_, KeyLocation::Numpad) => return by_place,
            (Key::Named(name), KeyLocation::Standard) => format!("{name:?}"),
            (Key::Named(name), side) => format!("{name:?}{side:?}"),
            _ => return by_place,
        };
        name.parse::<ListedKey>().ok().map(translate_key_from_ui).or(by_place)
    }

    /// A layout without Latin letters has its shortcuts where a US one has.
    fn is_v(&self) -> bool {
        match &self.meaning {
            Key::Character(letter) if letter.is_ascii() => letter.eq_ignore_ascii_case("v"),
            _ => self.place == KeyCode::KeyV,
        }
    }
}

impl Controls {
    pub fn handle(&mut self, stroke: &Keystroke) {
        let (key, typed) = (stroke.key(), self.typed_by(stroke));
        if let (Some(key), Key::Character(text)) = (key, &stroke.meaning) {
            let is_plain = !IS_BROWSER || self.modifiers.is_empty();
            text.chars().take(is_plain.into()).for_each(|letter| self.layout.learn(key, letter));
        }
        match (stroke.motion, key) {
            (Motion::Up, _) => key.into_iter().for_each(|key| self.release(Input::Key(key))),
            (Motion::Down, Some(key)) => {
                let mut letters = typed.chars();
                self.press(Input::Key(key), letters.next());
                self.type_text(letters.as_str());
            }
            (Motion::Down, None) => self.type_text(&typed),
            // Enter and Esc open and close what they are typed into, and Tab switches it.
            (Motion::Repeat, _) if typed.contains(['\r', '\u{1b}', '\t']) => {}
            (Motion::Repeat, _) if self.repeats && self.waiting.is_empty() => {
                self.type_text(&typed)
            }
            (Motion::Repeat, _) => {}
        }
    }

    fn typed_by(&self, stroke: &Keystroke) -> String {
        let held = self.modifiers;
        // Windows gives AltGr as Ctrl and Alt together.
        let is_command = held.control_key() && !held.alt_key() || held.super_key();
        match &stroke.meaning {
            Key::Named(NamedKey::Paste) => PASTE.into(),
            Key::Named(NamedKey::Insert) if held.shift_key() => PASTE.into(),
            _ if is_command && stroke.is_v() => PASTE.into(),
            Key::Character(_) if is_command => String::new(),
            _ => stroke.text.clone(),
        }
    }

    /// Letters that come with no key of their own, as from an input method.
    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|it| self.queue(Gesture { letter: Some(it), ..Gesture::default() }));
    }
}

#[cfg(test)]
mod tests {
    use super::{Keystroke, Motion, *};
    use crate::engine::input::{Button, Controls, PASTE};
    use fyrox::keyboard::{KeyCode, KeyLocation, ModifiersState, NamedKey};

    fn letter(place: KeyCode, printed: &str) -> Keystroke {
        Keystroke {
            place: place.into(),
            meaning: Key::Character(printed.into()),
            side: KeyLocation::Standard,
            text: printed.into(),
            motion: Motion::Down,
        }
    }

    fn drain(controls: &mut Controls) -> String {
        controls.waiting.drain(..).filter_map(|gesture| gesture.letter).collect()
    }

    fn typed(modifiers: ModifiersState, stroke: Keystroke) -> String {
        let mut controls = Controls { modifiers, ..Controls::default() };
        controls.handle(&stroke);
        drain(&mut controls)
    }

    #[test]
    fn ctrl_and_v_pastes_by_the_layouts_v_or_by_its_place_where_the_layout_has_none() {
        let with_ctrl = |place, printed| typed(ModifiersState::CONTROL, letter(place, printed));
        let pasted = [(KeyCode::KeyV, "v"), (KeyCode::KeyV, "м"), (KeyCode::Period, "v")];
        assert!(pasted.into_iter().all(|(place, it)| with_ctrl(place, it) == PASTE.to_string()));
        assert_eq!(with_ctrl(KeyCode::KeyV, "k"), "");
    }

    #[test]
    fn alt_gr_and_an_accent_that_did_not_combine_type_all_their_letters() {
        let alt_gr = ModifiersState::CONTROL | ModifiersState::ALT;
        assert_eq!(
            typed(alt_gr, Keystroke { text: "@".into(), ..letter(KeyCode::KeyV, "v") }),
            "@"
        );
        let stroke = Keystroke { text: "´t".into(), ..letter(KeyCode::KeyT, "t") };
        assert_eq!(typed(ModifiersState::empty(), stroke), "´t");
    }

    #[test]
    fn a_named_key_is_what_the_layout_says_and_a_letter_walks_by_its_place() {
        let mut controls = Controls::default();
        let meaning = Key::Named(NamedKey::Escape);
        controls.handle(&Keystroke { meaning, ..letter(KeyCode::CapsLock, "") });
        controls.handle(&letter(KeyCode::KeyW, "ц"));
        let meant = Vec::from_iter(controls.waiting.iter().map(|gesture| gesture.play));
        assert_eq!(meant, [Some(Button::Pause), Some(Button::Up)]);
    }

    #[test]
    fn a_whole_sentence_from_an_input_method_arrives() {
        let (mut controls, sentence) = (Controls::default(), "語".repeat(120));
        controls.type_text(&sentence);
        assert_eq!(drain(&mut controls), sentence);
    }

    #[test]
    fn a_key_held_since_the_screen_before_types_nothing() {
        let (mut controls, down) = (Controls::default(), letter(KeyCode::Space, " "));
        let repeat = Keystroke { motion: Motion::Repeat, ..down.clone() };
        controls.handle(&down);
        controls.leave_screen();
        controls.handle(&repeat);
        assert_eq!(drain(&mut controls), "");
        for stroke in [&down, &repeat] {
            controls.handle(stroke);
            assert_eq!(drain(&mut controls), " ");
        }
    }
}
