//! Names that nobody could take for each other.

use user_text::{Limit, NAME, fold};

/// A plain name, numbered if `others` has it already.
pub fn distinct_name(wish: &str, others: &[&str]) -> String {
    let wish = Some(NAME.cut(wish)).filter(|it| !it.is_empty());
    let wish = wish.as_deref().unwrap_or("Player");
    let (mut name, mut number) = (wish.to_owned(), 1);
    while others.iter().any(|other| looks(other) == looks(&name)) {
        number += 1;
        let suffix = format!(" {number}");
        name = Limit::new("a name", NAME.most - suffix.len()).cut(wish) + &suffix;
    }
    name
}

/// What two names share if they read the same.
pub fn looks(name: &str) -> String {
    fold(name).split_whitespace().collect()
}
