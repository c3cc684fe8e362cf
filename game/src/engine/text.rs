//! Every word on screen, from the Fluent files in `data/text/`.

use super::error::{Error, Result};
use crate::engine::{
    files::{DataDir, read_text},
    notice::Notice,
};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use std::str::FromStr;
use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};

const LIMIT_MB: u64 = 4;

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Language {
    #[strum(serialize = "en")]
    #[default]
    English,
    #[strum(serialize = "es")]
    Spanish,
}

impl Language {
    /// The first of the system's languages that the game speaks, or else English.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| locale.parse().ok()).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        self.into()
    }
}

impl FromStr for Language {
    type Err = String;

    /// Reads `es`, and also `ES`, `es-MX` or `es_ES.UTF-8`.
    fn from_str(locale: &str) -> Result<Self, String> {
        let code = locale.trim().split(['-', '_', '.']).next().unwrap_or_default();
        Self::iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
            .ok_or_else(|| "the languages are en and es".into())
    }
}

pub struct Text(FluentBundle<FluentResource>, Language);

impl Text {
    pub fn load(data: &DataDir, language: Language) -> Result<Self> {
        let path = data.resolve(format!("data/text/{}.ftl", language.code()));
        let source = read_text(&path, LIMIT_MB)?;
        let resource = FluentResource::try_new(source).map_err(|(resource, errors)| {
            let line = user_text::line_at(resource.source().as_bytes(), errors[0].pos.start);
            Error::file(&path, format!("line {line}: {}", errors[0].kind))
        })?;
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // Lines are put in order as they are drawn, and these marks would only be taken out again.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).map_err(|errors| Error::file(&path, &errors[0]))?;
        Ok(Self(bundle, language))
    }

    pub fn language(&self) -> Language {
        self.1
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    /// The message `id`, whose one variable is `$count`.
    pub fn count(&self, id: &str, count: u32) -> String {
        self.with(id, [("count", count.into())])
    }

    /// The message `id` with its variables filled in. A missing one shows its id, and fails a test.
    pub fn with<const N: usize>(&self, id: &str, variables: [(&str, FluentValue); N]) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let (variables, mut errors) = (FluentArgs::from_iter(variables), Vec::new());
        let text =
            pattern.map(|pattern| self.0.format_pattern(pattern, Some(&variables), &mut errors));
        #[cfg(test)]
        assert!(
            text.is_some() && errors.is_empty(),
            "the text {id} is missing or wrong: {errors:?}"
        );
        text.unwrap_or(id.into()).into_owned()
    }
}

impl Notice {
    pub fn in_words(&self, text: &Text) -> String {
        let file = self.path.file_name().unwrap_or_default().to_string_lossy();
        let id = format!("notice-{}", self.trouble.as_ref());
        text.with(
            &id,
            [
                ("file", file.into()),
                ("detail", self.detail.as_str().into()),
                ("cause", self.cause.as_str().into()),
            ],
        )
    }
}

#[cfg(test)]
mod tests {
    use super::{Language, Text};
    use crate::engine::{
        error::Result,
        files::DataDir,
        render::font::Font,
        testing::{loaded, runtime},
    };
    use std::{collections::BTreeSet, fs};
    use strum::IntoEnumIterator;

    fn source(language: Language) -> String {
        let path = format!("data/text/{}.ftl", language.code());
        fs::read_to_string(DataDir::find().unwrap().resolve(path)).unwrap()
    }

    /// A data folder whose English file holds `bytes`.
    fn load_english(bytes: &[u8]) -> Result<Text> {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in [("shaders/pixel.shader", &[][..]), ("text/en.ftl", bytes)] {
            let path = folder.path().join(name);
            fs::create_dir(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Text::load(&DataDir::at(folder.path())?, Language::English)
    }

    #[test]
    fn a_locale_names_its_language_in_any_form() {
        for locale in ["es", "ES", " es ", "es-MX", "es_ES.UTF-8"] {
            assert_eq!(locale.parse(), Ok(Language::Spanish), "{locale}");
        }
        assert!("est".parse::<Language>().is_err());
    }

    #[test]
    fn both_languages_have_the_same_messages() {
        let ids = |language| -> BTreeSet<String> {
            let source = source(language);
            let messages = source.lines().filter(|line| line.starts_with(char::is_alphabetic));
            messages.filter_map(|line| Some(line.split_once(" =")?.0.into())).collect()
        };
        assert!(ids(Language::English).contains("menu-play"));
        assert_eq!(ids(Language::English), ids(Language::Spanish));
    }

    #[test]
    fn the_font_has_every_letter_of_every_language() {
        let font = loaded(Font::load(&runtime().assets));
        for letter in Language::iter().map(source).collect::<String>().chars() {
            assert!(letter.is_whitespace() || font.has(letter), "no glyph for {letter}");
        }
        assert!(!font.has('語'));
    }

    #[test]
    fn a_file_with_a_byte_order_mark_and_crlf_reads_like_a_clean_one() {
        let text = load_english("\u{feff}first = One\r\nsecond = Two\r\n".as_bytes()).unwrap();
        assert_eq!([text.get("first"), text.get("second")], ["One", "Two"]);
    }

    #[test]
    fn a_mistake_in_a_file_is_named_by_its_line() {
        let error = load_english(b"first = One\nsecond\n").err().unwrap().to_string();
        assert!(error.contains("en.ftl: line 2"), "{error}");
    }
}
