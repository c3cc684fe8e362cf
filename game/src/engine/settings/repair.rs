//! Makes TOML of a file as people save it, without moving a line.

use std::collections::BTreeMap;
use toml_edit::Document;
use tuning_file::quote_bare_value;
use user_text::line_at;

/// A list may run over this many lines.
const LONGEST_ENTRY: usize = 32;
/// With more, the file is something else.
const MOST_BROKEN_LINES: usize = 20;
const MOST_LINES: usize = 2_000;

/// With plain line ends and spaces.
pub fn tidy(text: &str) -> Result<String, String> {
    if text.contains(|sign: char| sign.is_ascii_control() && !"\t\r\n".contains(sign)) {
        return Err("it is not text".into());
    }
    Ok(user_text::plain_lines(text))
}

fn is_toml(lines: &[String]) -> bool {
    Document::parse(lines.join("\n")).is_ok()
}

/// The document, with each line that was past repair turned into a comment, and what is wrong with
/// each by its number.
pub fn repair(text: &str) -> Result<(Document<String>, BTreeMap<usize, String>), String> {
    let mut lines: Vec<_> = text.split('\n').map(String::from).collect();
    if lines.len() > MOST_LINES {
        return Err(format!("it has more than {MOST_LINES} lines"));
    }
    let mut broken = BTreeMap::new();
    let mut give_up = |lines: &mut [String], index: usize, cause: String| {
        lines[index].insert_str(0, "# ");
        broken.insert(index + 1, cause);
        (broken.len() <= MOST_BROKEN_LINES).then_some(()).ok_or("it is not a file of settings")
    };
    // Entry by entry first, since the parser blames a later line for a bracket left open.
    let mut index = 0;
    while index < lines.len() {
        let mut ends = (index + 1..=lines.len()).take(LONGEST_ENTRY);
        let end = ends.find(|&end| is_toml(&lines[index..end])).map(|end| end - index);
        match (end, quote_bare_value(&lines[index])) {
            (Some(2..), _) | (Some(_), Ok(None)) => {}
            (_, Ok(Some(line))) => lines[index] = line,
            (_, Err(unclear)) => give_up(&mut lines, index, unclear.to_string())?,
            (None, Ok(None)) => give_up(&mut lines, index, "write `name = value`".into())?,
        }
        index += end.unwrap_or(1);
    }
    // What is left is keys that come twice.
    loop {
        let text = lines.join("\n");
        match Document::parse(text.clone()) {
            Ok(document) => return Ok((document, broken)),
            Err(error) => {
                let line = line_at(text.as_bytes(), error.span().unwrap_or_default().start);
                give_up(&mut lines, line - 1, "give each setting and [table] once".into())?
            }
        }
    }
}

/// Words of the file that are in another encoding, in its order. They are not read, but are written
/// back as they were.
pub struct ForeignBytes(Vec<Vec<u8>>);

impl ForeignBytes {
    pub fn of(file: &[u8]) -> Self {
        // Split where a repair may put quotes.
        let words = file.split(|byte| byte.is_ascii_whitespace() || b"=\"\\".contains(byte));
        Self(words.filter(|word| str::from_utf8(word).is_err()).map(Vec::from).collect())
    }

    /// `text` with the words that it still has put back.
    pub fn restore(&self, mut text: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        for word in &self.0 {
            if let Some((before, after)) = text.split_once(&*String::from_utf8_lossy(word)) {
                bytes.extend([before.as_bytes(), word].concat());
                text = after;
            }
        }
        [&bytes, text.as_bytes()].concat()
    }
}
