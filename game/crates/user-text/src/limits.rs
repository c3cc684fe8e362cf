//! How long each kind of text may be, by whichever way it comes in.

use crate::{fold, normalise, plain};

/// Of Escape, Duel and Arena, and of Arena's maps.
pub const SEED: Limit = Limit { what: "a seed", most: 1_000, form: fold };
/// Of an online game.
pub const PASSWORD: Limit = Limit { what: "a password", most: 1_000, form: normalise };
/// A person's.
pub const NAME: Limit = Limit::new("a name", 16);
/// In the lobby and on the LAN.
pub const GAME_NAME: Limit = Limit::new("a game's name", 48);
/// One line.
pub const CHAT: Limit = Limit::new("a line of chat", 120);

/// The most characters in a kind of text, counted in the form that it is used in.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    what: &'static str,
    /// How many.
    pub most: usize,
    form: fn(&str) -> String,
}

/// A text is past its [`Limit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} may have at most {most} characters, and this has {count}")]
pub struct TooLong {
    what: &'static str,
    most: usize,
    count: usize,
}

impl Limit {
    /// For text that is shown. Messages call it `what`.
    pub const fn new(what: &'static str, most: usize) -> Self {
        Self { what, most, form: plain }
    }

    /// How much of the limit `text` takes.
    pub fn count(self, text: &str) -> usize {
        (self.form)(text).chars().count()
    }

    /// `text` in its form, if that fits.
    pub fn check(self, text: &str) -> Result<String, TooLong> {
        let Self { what, most, form } = self;
        let text = form(text);
        let count = text.chars().count();
        (count <= most).then_some(text).ok_or(TooLong { what, most, count })
    }

    /// As much of `text` as fits, for what a stranger sends.
    pub fn cut(self, text: &str) -> String {
        String::from_iter((self.form)(text).chars().take(self.most)).trim_end().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_limit_takes_up_to_its_count_of_letters_however_their_accents_are_typed() {
        for limit in [SEED, PASSWORD, NAME, GAME_NAME, CHAT] {
            let [under, at, over] = [0, 1, 2].map(|more| "N\u{303}".repeat(limit.most - 1 + more));
            assert!(limit.check(&under).is_ok() && limit.check(&over).is_err());
            assert_eq!(limit.check(&at), Ok("Ñ".repeat(limit.most)));
            assert_eq!(limit.cut(&over), "Ñ".repeat(limit.most));
        }
    }
}
