//! The action layer: the only code that knows about keys. Everything else asks about [`Button`]s.

use super::{Ticks, text::Text};
use fyrox::{
    event::KeyEvent,
    keyboard::{Key, KeyCode, PhysicalKey},
};
use std::collections::{HashMap, VecDeque};

/// More presses than this within a few ticks are a stuck device, not a player.
const MOST_WAITING_PRESSES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Up,
    Left,
    Down,
    Right,
    Attack,
    Interact,
    Confirm,
    Back,
    Retry,
}

/// Keys are bound by their place on the keyboard, so WASD is a diamond on every layout.
/// A button's first key is the one that prompts show.
const BINDINGS: [(KeyCode, Button); 15] = [
    (KeyCode::ArrowUp, Button::Up),
    (KeyCode::ArrowLeft, Button::Left),
    (KeyCode::ArrowDown, Button::Down),
    (KeyCode::ArrowRight, Button::Right),
    (KeyCode::KeyW, Button::Up),
    (KeyCode::KeyA, Button::Left),
    (KeyCode::KeyS, Button::Down),
    (KeyCode::KeyD, Button::Right),
    (KeyCode::KeyE, Button::Attack),
    (KeyCode::Space, Button::Interact),
    (KeyCode::Enter, Button::Confirm),
    (KeyCode::NumpadEnter, Button::Confirm),
    (KeyCode::Escape, Button::Back),
    (KeyCode::KeyP, Button::Back),
    (KeyCode::KeyR, Button::Retry),
];

pub const DIRECTIONS: [Button; 4] = [Button::Up, Button::Left, Button::Down, Button::Right];

#[derive(Debug)]
struct Held {
    key: KeyCode,
    button: Button,
    time: Ticks,
}

#[derive(Debug, Default)]
pub struct Controls {
    /// Handed out one a tick, so that two presses within a frame both count.
    presses: VecDeque<Button>,
    held: Vec<Held>,
    /// What the player's layout prints for a key. The window system tells only on a press.
    letters: HashMap<KeyCode, char>,
    focused_once: bool,
    focus_lost: bool,
}

impl Controls {
    pub fn handle(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else {
            return;
        };
        if let Key::Character(text) = &event.logical_key {
            let capital = text.chars().flat_map(char::to_uppercase).next();
            self.letters.extend(capital.filter(char::is_ascii_graphic).map(|letter| (key, letter)));
        }
        if !event.state.is_pressed() {
            self.release(key);
        } else if !event.repeat {
            self.press(key);
        }
    }

    pub fn press(&mut self, key: KeyCode) {
        self.release(key);
        if let Some(&(_, button)) = BINDINGS.iter().find(|(bound, _)| *bound == key) {
            self.held.push(Held { key, button, time: Ticks::ZERO });
            if self.presses.len() < MOST_WAITING_PRESSES {
                self.presses.push_back(button);
            }
        }
    }

    pub fn release(&mut self, key: KeyCode) {
        self.held.retain(|held| held.key != key);
    }

    /// Losing the focus releases every key, since the window would not see them go up.
    pub fn set_focused(&mut self, focused: bool) {
        // A new window may be told that it has no focus before it ever had it.
        self.focus_lost = !focused && self.focused_once;
        self.focused_once |= focused;
        if !focused {
            self.held.clear();
            self.presses.clear();
        }
    }

    /// Whether the player has gone to another window.
    pub fn focus_lost(&self) -> bool {
        self.focus_lost
    }

    pub fn end_tick(&mut self) {
        self.presses.pop_front();
        self.held.iter_mut().for_each(|held| held.time.count_up());
    }

    /// The button pressed for this tick.
    pub fn pressed(&self) -> Option<Button> {
        self.presses.front().copied()
    }

    /// The buttons that are down, the latest first, and since when.
    pub fn held(&self) -> impl Iterator<Item = (Button, Ticks)> {
        self.held.iter().rev().map(|held| (held.button, held.time))
    }

    /// The name of the key that prompts show for `button`.
    pub fn label(&self, button: Button, text: &Text) -> String {
        self.labels(button, text).next().unwrap_or_default()
    }

    /// The names of all the keys bound to `button`.
    pub fn labels(&self, button: Button, text: &Text) -> impl Iterator<Item = String> {
        let keys = BINDINGS.iter().filter(move |(_, bound)| *bound == button);
        keys.map(|&(key, _)| match key {
            KeyCode::ArrowUp => "↑".into(),
            KeyCode::ArrowLeft => "←".into(),
            KeyCode::ArrowDown => "↓".into(),
            KeyCode::ArrowRight => "→".into(),
            KeyCode::Space => text.get("key-space"),
            KeyCode::Enter | KeyCode::NumpadEnter => text.get("key-enter"),
            KeyCode::Escape => text.get("key-escape"),
            _ => match self.letters.get(&key) {
                Some(letter) => letter.to_string(),
                None => format!("{key:?}").trim_start_matches("Key").into(),
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_presses_within_one_frame_arrive_on_two_ticks() {
        let mut controls = Controls::default();
        controls.press(KeyCode::KeyD);
        controls.release(KeyCode::KeyD);
        controls.press(KeyCode::Space);
        let mut next = || {
            let button = controls.pressed();
            controls.end_tick();
            button
        };
        assert_eq!([next(), next(), next()], [Some(Button::Right), Some(Button::Interact), None]);
    }

    #[test]
    fn releasing_the_latest_key_falls_back_to_the_one_still_held() {
        let mut controls = Controls::default();
        controls.press(KeyCode::ArrowUp);
        controls.end_tick();
        controls.press(KeyCode::KeyA);
        assert_eq!(controls.held().next(), Some((Button::Left, Ticks(0))));
        controls.release(KeyCode::KeyA);
        assert_eq!(controls.held().next(), Some((Button::Up, Ticks(1))));
    }

    #[test]
    fn losing_the_focus_leaves_nothing_pressed_or_held() {
        let mut controls = Controls::default();
        controls.press(KeyCode::KeyW);
        controls.set_focused(false);
        assert_eq!((controls.pressed(), controls.held().next()), (None, None));
    }
}
