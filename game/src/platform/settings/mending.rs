//! Makes TOML of a file as people save it, without moving a line.

use toml_edit::Document;

/// A list may run over this many lines in a file that has a mistake elsewhere.
const LONGEST_ENTRY: usize = 8;
/// With more, the file is something else.
const MOST_BROKEN_LINES: usize = 20;
const MOST_LINES: usize = 2_000;

/// UTF-8, UTF-16 of either order, or else Latin-1.
pub fn decode_text(bytes: &[u8]) -> Result<String, String> {
    let wide = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => wide(u16::from_be_bytes),
        _ => String::from_utf8(bytes.into())
            .unwrap_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect()),
    };
    if text.contains(|sign: char| sign.is_ascii_control() && !"\t\r\n".contains(sign)) {
        return Err("it is not text".into());
    }
    let text = text.replace('\u{feff}', "").replace('\u{a0}', " ");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Counted from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn is_toml(lines: &[String]) -> bool {
    Document::parse(lines.join("\n")).is_ok()
}

/// `language = es` as `language = "es"`.
fn with_quotes(line: &str) -> Option<String> {
    let (entry, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    let (key, value) = entry.split_once('=')?;
    let quoted = format!("{key}= {:?} {comment}", value.trim()).trim_end().to_owned();
    Document::parse(quoted.as_str()).is_ok().then_some(quoted)
}

/// The document, with each line that was past mending turned into a comment, and their numbers.
pub fn mend(text: &str) -> Result<(Document<String>, Vec<usize>), String> {
    let mut lines: Vec<_> = text.split('\n').map(String::from).collect();
    if lines.len() > MOST_LINES {
        return Err(format!("it has more than {MOST_LINES} lines"));
    }
    let mut broken = Vec::new();
    let mut give_up = |lines: &mut [String], index: usize| {
        lines[index].insert_str(0, "# ");
        broken.push(index + 1);
        (broken.len() <= MOST_BROKEN_LINES).then_some(()).ok_or("it is not a file of settings")
    };
    // Entry by entry first, since the parser blames a later line for a bracket left open.
    let mut index = if is_toml(&lines) { lines.len() } else { 0 };
    while index < lines.len() {
        let mut ends = (index + 1..=lines.len()).take(LONGEST_ENTRY);
        let end = ends.find(|&end| is_toml(&lines[index..end]));
        if end.is_none() {
            match with_quotes(&lines[index]) {
                Some(line) => lines[index] = line,
                None => give_up(&mut lines, index)?,
            }
        }
        index = end.unwrap_or(index + 1);
    }
    // What is left is keys that come twice.
    loop {
        let text = lines.join("\n");
        match Document::parse(text.clone()) {
            Ok(document) => return Ok((document, broken)),
            Err(error) => {
                give_up(&mut lines, line_at(&text, error.span().unwrap_or_default().start) - 1)?
            }
        }
    }
}
