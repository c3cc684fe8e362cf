//! Text from strangers, made safe to show and to log.

/// The most characters in a person's name.
pub const LONGEST_NAME: usize = 16;
/// The most characters in a line of chat.
pub const LONGEST_CHAT: usize = 120;
/// The most characters in a game's name.
pub(crate) const LONGEST_TITLE: usize = 48;
pub(crate) const LONGEST_SEED: usize = 256;

/// One trimmed line of at most `longest` characters, all of which show.
pub(crate) fn plain(text: &str, longest: usize) -> String {
    let shown = text.chars().filter(|&it| !is_hidden(it)).skip_while(|it| it.is_whitespace());
    shown.take(longest).collect::<String>().trim_end().to_owned()
}

/// Whether it breaks a line, turns text round, or would let two names look the same.
fn is_hidden(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}'
            | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e0fff}')
}

/// A plain name, numbered if `others` has it already.
pub(crate) fn distinct_name(wish: &str, others: &[&str]) -> String {
    let wish = Some(plain(wish, LONGEST_NAME)).filter(|it| !it.is_empty());
    let wish = wish.as_deref().unwrap_or("Player");
    let (mut name, mut number) = (wish.to_owned(), 1);
    while others.iter().any(|other| looks(other) == looks(&name)) {
        number += 1;
        let suffix = format!(" {number}");
        name = plain(wish, LONGEST_NAME - suffix.len()) + &suffix;
    }
    name
}

fn looks(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect()
}
