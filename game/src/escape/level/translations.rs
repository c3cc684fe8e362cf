//! A designer's titles and signs in other languages.

use crate::{engine::text::Language, escape::rules::prelude::*};

/// By a language's code, and then by the text as the level has it.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Translations(BTreeMap<String, BTreeMap<String, String>>);

impl Translations {
    /// `words` in the player's language: the designer's, or else that language's own, or else as they are.
    pub fn of<'a>(&'a self, words: &'a str, text: &'a Text) -> &'a str {
        let (words, language) = (words.trim(), text.language());
        let tables = self
            .0
            .iter()
            .filter_map(|(code, table)| Some((code.parse::<Language>().ok()?, table.get(words)?)));
        let own =
            tables.filter(|it| it.0.base() == language.base()).min_by_key(|it| it.0 != language);
        own.map(|it| it.1.as_str()).or_else(|| text.phrase(words)).unwrap_or(words)
    }

    /// All the words that it has in some language.
    pub fn originals(&self) -> impl Iterator<Item = &String> {
        self.0.values().flat_map(BTreeMap::keys)
    }
}
