//! What typed letters do to a line of text.

use super::{PASTE, clipboard};
use user_text::Limit;

pub const ERASE: char = '\u{8}';
/// What macOS sends for the same key.
const DELETE: char = '\u{7f}';
pub const ENTER: char = '\r';
pub const ESCAPE: char = '\u{1b}';

/// Whether [`edit`] has a use for it.
pub fn edits(letter: char) -> bool {
    !letter.is_control() || [ERASE, DELETE, PASTE].contains(&letter)
}

/// What came of a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Added,
    Erased,
    Nothing,
    /// None of it was added, since a part would be another seed or password.
    TooLong,
}

/// Types, erases or pastes.
pub fn edit(line: &mut String, letter: char, limit: Limit) -> Edit {
    // Spaces at the ends and invisible characters do not count, but must not pile up either.
    let most_bytes = limit.most * 16;
    let added = match letter {
        ERASE | DELETE => return line.pop().map_or(Edit::Nothing, |_| Edit::Erased),
        PASTE => match clipboard::paste() {
            text if text.len() > most_bytes => return Edit::TooLong,
            text => user_text::plain(&text),
        },
        _ if letter.is_control() => String::new(),
        _ => letter.into(),
    };
    if added.is_empty() {
        return Edit::Nothing;
    }
    let longer = format!("{line}{added}");
    if longer.len() > most_bytes || limit.check(&longer).is_err() {
        return Edit::TooLong;
    }
    *line = longer;
    Edit::Added
}

#[cfg(test)]
mod tests {
    use super::{Edit, edit};
    use crate::engine::input::{PASTE, clipboard};
    use user_text::{CHAT, GAME_NAME, NAME, PASSWORD, SEED};

    #[test]
    fn text_is_taken_whole_up_to_its_limit_and_not_at_all_past_it() {
        for limit in [SEED, PASSWORD, NAME, GAME_NAME, CHAT] {
            let mut line = String::new();
            let mut paste = |count| {
                clipboard::HANDED.set("n\u{303}".repeat(count));
                edit(&mut line, PASTE, limit)
            };
            assert_eq!(
                [paste(limit.most + 1), paste(limit.most - 1)],
                [Edit::TooLong, Edit::Added]
            );
            assert_eq!([(); 2].map(|()| edit(&mut line, 'ñ', limit)), [Edit::Added, Edit::TooLong]);
            assert_eq!(line, "ñ".repeat(limit.most));
        }
    }
}
