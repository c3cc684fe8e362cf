//! A designer's titles and signs in other languages.

use crate::escape::rules::prelude::*;

/// By a language's code, and then by the text as the level has it.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Translations(BTreeMap<String, BTreeMap<String, String>>);

impl Translations {
    /// `words` in the player's language, or else as they are.
    pub fn of<'a>(&'a self, words: &'a str, text: &Text) -> &'a str {
        let mut tables = self.0.iter().filter(|(code, _)| code.parse() == Ok(text.language()));
        tables.find_map(|(_, table)| table.get(words.trim())).map_or(words.trim(), String::as_str)
    }
}
