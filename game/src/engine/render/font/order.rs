//! From text as it is stored to its letters as they stand on a line, left to right.

use std::borrow::Cow;
use unicode_bidi::{Level, ParagraphBidiInfo};

/// No letter before this one combines, joins or runs leftwards.
const FIRST_MARK: char = '\u{300}';

/// Accents join their letters, Arabic letters each other, and words that run leftwards are turned.
pub fn as_drawn(text: &str) -> Cow<'_, str> {
    if text.chars().all(|letter| letter < FIRST_MARK || super::ARROWS.contains(&letter)) {
        return text.into();
    }
    // Spaces at the ends take room too.
    let inner = text.trim_matches(' ');
    let text = text.replacen(inner, &ar_reshaper::reshape_line(user_text::plain(inner)), 1);
    // The game's own lines run rightwards, whatever name they begin with.
    let line = ParagraphBidiInfo::new(&text, Some(Level::ltr()));
    line.reorder_line(0..text.len()).into_owned().into()
}

#[cfg(test)]
mod tests {
    use super::as_drawn;

    #[test]
    fn hebrew_and_arabic_run_leftwards_within_a_line_that_does_not() {
        assert_eq!(as_drawn("\u{5d0}\u{5d1}: hi "), "\u{5d1}\u{5d0}: hi ");
        // A first and a last form of the letter beh.
        assert_eq!(as_drawn("\u{628}\u{628}"), "\u{fe90}\u{fe91}");
    }
}
