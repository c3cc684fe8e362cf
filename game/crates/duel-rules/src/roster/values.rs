//! Ids and labels that check themselves while they are parsed.

use crate::Words;
use serde::Deserialize;

/// A name for commands and file names, safe on every system.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Id(pub String);

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        const LONGEST: usize = 32;
        let is_allowed = |sign: char| sign.is_ascii_alphanumeric() || "-_".contains(sign);
        if (1..=LONGEST).contains(&text.len()) && text.chars().all(is_allowed) {
            Ok(Self(text))
        } else {
            Err(format!("the id {text:?} must be 1 to {LONGEST} of a-z, A-Z, 0-9, `-` and `_`"))
        }
    }
}

/// One line of text, in the room that the screen has for it.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Label<const LONGEST: usize>(pub String);

impl<const LONGEST: usize> TryFrom<String> for Label<LONGEST> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if let Some(sign) = text.trim().chars().find(|sign| sign.is_control()) {
            return Err(format!("{text:?} has {sign:?}, and must be one line of text"));
        }
        let text = user_text::plain(&text);
        match text.chars().count() {
            length if (1..=LONGEST).contains(&length) => Ok(Self(text)),
            length => Err(format!("{text:?} has {length} characters, and needs 1 to {LONGEST}")),
        }
    }
}

/// One line of text in each language, of at most `LONGEST` characters.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"both languages, as in { en = "...", es = "..." }"#)]
pub struct Labels<const LONGEST: usize> {
    en: Label<LONGEST>,
    es: Label<LONGEST>,
}

impl<const LONGEST: usize> From<Labels<LONGEST>> for Words {
    fn from(Labels { en, es }: Labels<LONGEST>) -> Self {
        Self { en: en.0, es: es.0 }
    }
}
