//! The words that a screen is drawn with: texts in the player's language, and the names of keys.

use super::widgets::Hint;
use crate::engine::{
    input::{Button, Controls},
    text::Text,
};

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub text: &'a Text,
    pub controls: &'a Controls,
}

impl Words<'_> {
    /// The keys now bound to `buttons`, captioned with the message `id`.
    pub fn hint(&self, buttons: &[Button], id: &str) -> Hint {
        self.hint_saying(buttons, self.text.get(id))
    }

    pub fn confirm(&self) -> Hint {
        self.hint(&[Button::Confirm], "hint-confirm")
    }

    pub fn back(&self) -> Hint {
        self.hint(&[Button::Back], "hint-back")
    }

    pub fn hint_saying(&self, buttons: &[Button], caption: String) -> Hint {
        let keys =
            buttons.iter().filter_map(|&button| self.controls.labels(button, self.text).next());
        let button = buttons.first().copied().filter(|_| buttons.len() == 1);
        Hint { button, ..Hint::new(keys, caption) }
    }
}
