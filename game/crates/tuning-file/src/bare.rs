//! Text that is written without its quotes.

use toml::de::DeTable;

/// Their values are text, even where TOML would see a number, a date or a switch.
const TEXT_KEYS: [&str; 4] = ["name", "password", "admin_password", "seed"];
/// A word processor puts these in the place of straight ones.
const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];

/// Why a line's value cannot be given its quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unclear {
    /// There is none.
    #[error("write a value after the `=`, or remove the line")]
    Missing,
    /// It could be meant in more than one way.
    #[error(
        r#"put all of the value in double quotes, as in name = "Ann#2", and a comment after ` # `"#
    )]
    Ambiguous,
}

/// `line` with its bare value in quotes: `language = es` as `language = "es"`. None if it has no
/// such value, as a line of plain TOML has not.
pub fn quote_bare_value(line: &str) -> Result<Option<String>, Unclear> {
    let entry = line.split_once('=').filter(|(key, _)| is_a_key(key));
    let Some((key, rest)) = entry else { return Ok(None) };
    let (value, comment) = split_comment(rest);
    let is_text = TEXT_KEYS.iter().any(|own| own.eq_ignore_ascii_case(key.trim()));
    let is_toml = DeTable::parse(line).is_ok();
    if is_toml && (!is_text || value.starts_with(['"', '\'', '{'])) {
        return Ok(None);
    }
    if value.is_empty() {
        return Err(Unclear::Missing);
    }
    let curled = value.strip_prefix(CURLY_QUOTES).and_then(|it| it.strip_suffix(CURLY_QUOTES));
    let is_bare = !value.contains(['#', ';', '"'])
        && !value.starts_with(['\'', '{'])
        && !value.starts_with(CURLY_QUOTES)
        && value.matches('[').count() == value.matches(']').count();
    let text = curled.filter(|it| !it.contains(CURLY_QUOTES)).or(is_bare.then_some(value));
    let escaped = text.ok_or(Unclear::Ambiguous)?.replace('\\', "\\\\").replace('"', "\\\"");
    Ok(Some(format!("{key}= \"{escaped}\"{comment}")))
}

fn is_a_key(text: &str) -> bool {
    let is_allowed = |sign: char| sign.is_ascii_alphanumeric() || "_-".contains(sign);
    !text.trim().is_empty() && text.trim().chars().all(is_allowed)
}

/// Only a `#` that stands apart surely starts a comment. The spaces before it go with it.
fn split_comment(text: &str) -> (&str, &str) {
    let stands_apart = |&index: &usize| {
        text[..index].ends_with(char::is_whitespace)
            && text[index + 1..].chars().next().is_none_or(char::is_whitespace)
    };
    let end = text.match_indices('#').map(|(index, _)| index).find(stands_apart);
    let value = text[..end.unwrap_or(text.len())].trim_end();
    (value.trim_start(), &text[value.len()..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_value_with_one_meaning_is_taken_letter_for_letter() {
        for (bare, quoted) in [
            ("language = es # mine", r#"language = "es" # mine"#),
            ("name = O'Brien the 2nd\r", "name = \"O'Brien the 2nd\"\r"),
            ("name = “Heron#42”", r#"name = "Heron#42""#),
            (r"name = a\b", r#"name = "a\\b""#),
            ("password = 4821", r#"password = "4821""#),
            ("password = 0x1F", r#"password = "0x1F""#),
            ("Seed=007", r#"Seed= "007""#),
        ] {
            assert_eq!(quote_bare_value(bare), Ok(Some(quoted.into())));
        }
    }

    #[test]
    fn a_value_with_two_meanings_is_refused() {
        for value in ["Heron#42", "Heron #42", "42#7", r#""Heron" ; mine"#, "a ; b", "'Tis"] {
            let line = format!("name = {value}");
            assert_eq!(quote_bare_value(&line), Err(Unclear::Ambiguous), "{value}");
        }
    }

    #[test]
    fn a_missing_value_is_asked_for() {
        for line in ["name =", "scale = ", "scale = # later"] {
            assert_eq!(quote_bare_value(line), Err(Unclear::Missing), "{line}");
        }
    }

    #[test]
    fn plain_toml_is_left_alone() {
        for line in
            ["scale = 2#x", r#"name = "a # b""#, "# name = x", "[name]", "name = { en = 1 }"]
        {
            assert_eq!(quote_bare_value(line), Ok(None), "{line}");
        }
    }
}
