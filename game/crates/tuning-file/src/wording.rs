//! The parser's messages, in words that say what to type.

use toml::de::DeValue;

/// How `serde` names a type, and what a person types for it.
const TYPES: [(&str, &str); 8] = [
    ("i64", "a whole number"),
    ("u32", "a whole number of 0 or more"),
    ("a boolean", "true or false, without quotes"),
    ("a string", "text in double quotes"),
    ("a sequence", "a list in square brackets"),
    ("an array", "a list in square brackets"),
    ("a map", "a table, under its [heading] or in { }"),
    ("struct ", "a table, under its [heading] or in { }"),
];

pub fn in_plain_words(message: &str) -> String {
    if let Some(field) = message.strip_prefix("missing field ") {
        return format!("{field} is missing; add it, with = and its value");
    }
    let Some((found, wanted)) = message.rsplit_once(", expected ") else { return message.into() };
    let known = TYPES.iter().find(|(name, _)| wanted.starts_with(name));
    let wanted = known.map_or(wanted, |(_, words)| words);
    if is_a_number_in_quotes(found) && wanted.contains("number") {
        format!("write {wanted}, without quotes")
    } else if found.starts_with("invalid ") {
        format!("this value will not do; write {wanted}")
    } else {
        format!("{found}; write {wanted}")
    }
}

/// Only a number as TOML has them: `.5` and `030` get their quotes from us, not from the writer.
fn is_a_number_in_quotes(found: &str) -> bool {
    let text = found.strip_prefix("invalid type: string ").map(|it| it.trim_matches('"'));
    let value = text.and_then(|it| DeValue::parse(it).ok());
    value.is_some_and(|it| it.get_ref().is_integer() || it.get_ref().is_float())
}
