//! What typed letters do to a line of text.

use super::{clipboard, input::PASTE};

pub const ERASE: char = '\u{8}';
/// What macOS sends for the same key.
const DELETE: char = '\u{7f}';
pub const ENTER: char = '\r';
pub const ESCAPE: char = '\u{1b}';

/// Whether [`edit`] has a use for it.
pub fn edits(letter: char) -> bool {
    !letter.is_control() || [ERASE, DELETE, PASTE].contains(&letter)
}

/// Types, erases or pastes, up to `longest` letters. Returns whether `line` has changed.
pub fn edit(line: &mut String, letter: char, longest: usize) -> bool {
    let added = match letter {
        ERASE | DELETE => return line.pop().is_some(),
        PASTE => clipboard::paste().trim().into(),
        _ => letter.to_string(),
    };
    let (before, room) = (line.len(), longest.saturating_sub(line.chars().count()));
    line.extend(added.chars().filter(|letter| !letter.is_control()).take(room));
    line.len() != before
}
