//! The text of one data file, which turns places in it into lines.

use crate::{Mistake, mistake::MOST_KIB, quote_bare_value, wording::in_plain_words};
use serde::{Deserialize, de::DeserializeOwned};
use std::{io, ops::Range, path::Path};
use toml::Spanned;
use user_text::NotText;

/// Where data files are kept.
pub trait Files {
    /// The bytes of a file. It fails with `FileTooLarge` past `most_bytes`, and with `IsADirectory`
    /// for anything but a plain file.
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>>;

    /// The names of the folders that are directly in `folder`.
    fn folders_in(&self, folder: &Path) -> io::Result<Vec<String>>;
}

/// A TOML file of at most 64 KiB that says its `format`.
pub struct Source<'a> {
    path: &'a Path,
    text: String,
}

impl<'a> Source<'a> {
    /// Reads a file, and checks that it is text in format 1. A bare value that has one meaning is
    /// given its quotes.
    pub fn read(files: &dyn Files, path: &'a Path) -> Result<Self, Mistake> {
        Self::read_up_to(1, files, path)
    }

    /// Like [`read`](Self::read), for any format up to `newest`.
    pub fn read_up_to(newest: i64, files: &dyn Files, path: &'a Path) -> Result<Self, Mistake> {
        let bytes =
            files.read(path, MOST_KIB * 1024).map_err(|error| Mistake::unreadable(path, error))?;
        let at = |line, cause: String| Mistake { path: path.to_owned(), line: Some(line), cause };
        let text = user_text::decode(&bytes).map_err(|it| at(it.line, NotText::CAUSE.into()))?;
        let mut lines = Vec::new();
        // Within these, a line is not an entry, whatever it looks like.
        let has_long_strings = text.contains(r#"""""#) || text.contains("'''");
        for (number, line) in (1..).zip(user_text::plain_lines(&text).split('\n')) {
            let quoted = match quote_bare_value(line) {
                _ if has_long_strings || opens_a_group(line) => None,
                quoted => quoted.map_err(|unclear| at(number, unclear.to_string()))?,
            };
            lines.push(quoted.unwrap_or_else(|| line.into()));
        }
        Self::checked(path, lines.join("\n"), newest)
    }

    /// Like [`read`](Self::read), for text that came from elsewhere. `path` only names it.
    pub fn from_text(path: &'a Path, text: String) -> Result<Self, Mistake> {
        Self::checked(path, text, 1)
    }

    fn checked(path: &'a Path, text: String, newest: i64) -> Result<Self, Mistake> {
        if text.len() as u64 > MOST_KIB * 1024 {
            return Err(Mistake::unreadable(path, io::ErrorKind::FileTooLarge.into()));
        }
        let source = Self { path, text };
        source.check_format(newest)?;
        Ok(source)
    }

    /// As it was written, but with plain line ends and spaces, and any quotes that were missing.
    pub fn into_text(self) -> String {
        self.text
    }

    /// The whole file as a `T`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Mistake> {
        toml::from_str(&self.text).map_err(|error| {
            self.mistake(error.span().unwrap_or_default(), in_plain_words(error.message()))
        })
    }

    /// A mistake on the line where `span` starts.
    pub fn mistake(&self, span: Range<usize>, cause: impl Into<String>) -> Mistake {
        let line = Some(user_text::line_at(self.text.as_bytes(), span.start));
        Mistake { path: self.path.to_owned(), line, cause: cause.into() }
    }

    /// A mistake that is in no one line.
    pub fn mistake_in_whole(&self, cause: impl std::fmt::Display) -> Mistake {
        Mistake::in_whole(self.path, cause)
    }

    /// Done before the rest is parsed, so that a newer file is not blamed for its new fields.
    fn check_format(&self, newest: i64) -> Result<(), Mistake> {
        #[derive(Deserialize)]
        struct Header {
            format: Spanned<i64>,
        }

        let Header { format } = self.parse()?;
        let cause = match *format.get_ref() {
            known if (1..=newest).contains(&known) => return Ok(()),
            newer if newer > newest => format!("format {newer} needs a newer version of the game"),
            unknown => format!("there is no format {unknown}"),
        };
        Err(self.mistake(format.span(), format!("{cause}; this one reads format {newest}")))
    }
}

/// A list or a table may go on for several lines, and its own lines end with commas.
fn opens_a_group(line: &str) -> bool {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    value.starts_with(['[', '{']) || value.ends_with([',', '}', ']'])
}
