//! From a file's bytes to its text.

use std::{borrow::Cow, path::Path};

/// A file has bytes that are no text in its encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {}", Self::CAUSE)]
pub struct NotText {
    /// The first that has them, counted from 1.
    pub line: usize,
}

impl NotText {
    /// The message without its line.
    pub const CAUSE: &str = "this is not UTF-8 text; save the file as UTF-8";
}

/// Reads UTF-8, or UTF-16 by its byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (text, _, true) => {
            let good = text.split('\n').take_while(|it| !it.contains(char::REPLACEMENT_CHARACTER));
            Err(NotText { line: good.count() + 1 })
        }
    }
}

/// Like [`decode`], with U+FFFD for what is no text.
pub fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// With each line ended by `\n`, and no-break spaces as ordinary ones, which is all that TOML takes.
pub fn plain_lines(text: &str) -> String {
    text.replace('\u{a0}', " ").replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether its name starts with a dot, as do the `._` files that a Mac leaves beside each file.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// The line, counted from 1, that the byte at `offset` is on.
pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf_8_and_utf_16_are_read_by_their_marks() {
        let marked = "\u{feff}año";
        let wide = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
        let files: [Vec<u8>; 4] =
            ["año".into(), marked.into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)];
        assert!(files.iter().all(|bytes| decode(bytes) == Ok("año".into())));
    }

    #[test]
    fn another_encoding_is_named_by_its_line() {
        assert_eq!(decode(b"one\r\na\xf1o\n"), Err(NotText { line: 2 }));
    }
}
