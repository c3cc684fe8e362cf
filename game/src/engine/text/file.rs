//! One Fluent file. A player's may have mistakes, and then its other messages are still used.

use super::Language;
use crate::engine::{
    error::{Error, Result},
    files::read_text,
};
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::{
    self, Expression,
    InlineExpression::{MessageReference, StringLiteral, VariableReference},
    Pattern, PatternElement,
};
use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

pub const LIMIT_MB: u64 = 2;
/// These bound a message. The parser recurses at each bracket.
const LONGEST_MESSAGE: usize = 8_000;
const MOST_BRACKETS: usize = 100;
/// The plural rules fail on a longer number.
const MOST_DIGITS: usize = 15;

/// A message as it is written.
pub struct Entry<'a> {
    pub id: &'a str,
    pub line: usize,
    pub source: String,
}

pub fn entries(source: &str) -> Vec<Entry<'_>> {
    let mut entries = vec![Entry { id: "", line: 1, source: String::new() }];
    for (line, text) in (1..).zip(source.lines()).filter(|(_, text)| !text.starts_with('#')) {
        let id = text.split_once('=').map_or("", |(id, _)| id.trim_end_matches(' '));
        if !id.is_empty() && id.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it))
        {
            entries.push(Entry { id, line, source: String::new() });
        }
        entries.last_mut().into_iter().for_each(|entry| entry.source.extend([text, "\n"]));
    }
    entries
}

impl Entry<'_> {
    /// What the parser could not bear.
    fn refusal(&self) -> Option<String> {
        let mut numbers = self.source.split(|it: char| !it.is_ascii_digit() && it != '.');
        let is_within_limits = self.source.len() <= LONGEST_MESSAGE
            && self.source.matches(['{', '(']).count() <= MOST_BRACKETS
            && numbers.all(|number| number.replace('.', "").len() <= MOST_DIGITS);
        let is_cut_short = |(escape, digits): (&str, usize)| {
            self.source.split(escape).skip(1).any(|rest| {
                rest.chars()
                    .find(|it| !it.is_ascii_hexdigit())
                    .is_some_and(|it| !it.is_ascii() && rest.find(it) < Some(digits))
            })
        };
        if !is_within_limits {
            Some(format!(
                "a message may have {LONGEST_MESSAGE} bytes, {MOST_BRACKETS} brackets, and numbers of {MOST_DIGITS} digits"
            ))
        } else {
            [("\\u", 4), ("\\U", 6)]
                .into_iter()
                .any(is_cut_short)
                .then(|| "\\u needs four hex digits, and \\U six".into())
        }
    }
}

/// The messages that `pattern` quotes. None if it has more than the game allows: text, variables,
/// choices by a variable, and quotes. The rest of Fluent can be made to panic or run for long.
fn quotes_in<'a>(pattern: &Pattern<&'a str>) -> Option<Vec<&'a str>> {
    let mut quotes = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(VariableReference { .. } | StringLiteral { .. }) => {}
            Expression::Inline(MessageReference { id, attribute: None }) => quotes.push(id.name),
            Expression::Select { selector: VariableReference { .. }, variants } => {
                for variant in variants {
                    quotes.extend(quotes_in(&variant.value)?);
                }
            }
            _ => return None,
        }
    }
    Some(quotes)
}

/// The messages that may be used. One that is quoted quotes no other, and nor does a phrase.
fn usable_messages(resource: &FluentResource) -> HashSet<String> {
    let mut quotes = HashMap::new();
    for entry in resource.entries() {
        if let ast::Entry::Message(message) = entry {
            let is_plain = |it: &Pattern<&str>| quotes_in(it).is_some_and(|it| it.is_empty());
            let own = message.value.as_ref().and_then(quotes_in);
            let is_fit = message
                .attributes
                .iter()
                .all(|it| is_plain(&it.value) && own.as_ref().is_some_and(Vec::is_empty));
            quotes.insert(message.id.name, own.filter(|_| is_fit));
        }
    }
    let is_plain =
        |id: &&str| quotes.get(id).is_some_and(|it| it.as_ref().is_some_and(Vec::is_empty));
    let usable =
        quotes.iter().filter(|(_, own)| own.as_ref().is_some_and(|it| it.iter().all(is_plain)));
    usable.map(|(id, _)| id.to_string()).collect()
}

pub struct LanguageFile {
    pub source: String,
    bundle: FluentBundle<FluentResource>,
    usable: HashSet<String>,
    /// Words of the data files, by their English.
    pub phrases: HashMap<String, String>,
    /// Each with the number of its line.
    pub mistakes: Vec<(usize, String)>,
}

impl LanguageFile {
    pub fn read(path: &Path, language: Language) -> Result<Self> {
        let source = read_text(path, LIMIT_MB)?;
        let entries = entries(&source);
        if let Some((line, cause)) = entries.iter().find_map(|it| Some((it.line, it.refusal()?))) {
            return Err(Error::file(path, format!("line {line}: {cause}")));
        }
        let (resource, errors) =
            FluentResource::try_new(source.clone()).map_or_else(|it| it, |it| (it, Vec::new()));
        let line_ends = Vec::from_iter(source.match_indices('\n').map(|it| it.0));
        let line_at = |place| line_ends.partition_point(|&end| end < place) + 1;
        let mut mistakes: Vec<_> =
            errors.iter().map(|it| (line_at(it.pos.start), it.kind.to_string())).collect();
        let usable = usable_messages(&resource);
        let mut bundle =
            FluentBundle::new_concurrent(language.base().code().parse().into_iter().collect());
        // Lines are put in order as they are drawn, and these marks would only be taken out again.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        for entry in
            entries.iter().filter(|it| bundle.has_message(it.id) && !usable.contains(it.id))
        {
            let cause = "braces may hold a variable, a choice by one, or another message of this file that quotes none";
            mistakes.push((entry.line, cause.into()));
        }
        let phrase = |entry: &Entry| {
            let message = bundle.get_message(usable.get(entry.id)?)?;
            let patterns = [message.get_attribute("en")?.value(), message.value()?];
            let [english, own] = patterns
                .map(|it| bundle.format_pattern(it, None, &mut Vec::new()).replace('\n', " "));
            Some((english, own))
        };
        let phrases = entries.iter().filter_map(phrase).collect();
        Ok(Self { source, bundle, usable, phrases, mistakes })
    }

    pub fn has(&self, id: &str) -> bool {
        self.usable.contains(id)
    }

    /// None if it lacks that message, or that cannot be filled in.
    pub fn get(&self, id: &str, variables: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) =
            (self.bundle.get_message(self.usable.get(id)?)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(variables), &mut errors);
        // Lines are broken where they are drawn.
        errors.is_empty().then(|| text.replace('\n', " "))
    }
}
