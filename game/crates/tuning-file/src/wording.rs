//! The parser's messages, in words that say what to type.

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
    let quoted = found.strip_prefix("invalid type: string ").map(|it| it.trim_matches('"'));
    if quoted.is_some_and(|it| it.parse::<f64>().is_ok()) && wanted.contains("number") {
        format!("write {wanted}, without quotes")
    } else if found.starts_with("invalid ") {
        format!("this value will not do; write {wanted}")
    } else {
        format!("{found}; write {wanted}")
    }
}
