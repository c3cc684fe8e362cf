//! One Fluent file. A player's may have mistakes, and then its other messages are still used.

use super::Language;
use crate::engine::{
    error::{Error, Result},
    files::read_text,
};
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use std::{collections::HashMap, path::Path};

pub const LIMIT_MB: u64 = 2;
/// These bound a message. The parser recurses at each bracket, and one message may quote others.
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
    fn is_within_limits(&self) -> bool {
        let mut numbers = self.source.split(|it: char| !it.is_ascii_digit() && it != '.');
        self.source.len() <= LONGEST_MESSAGE
            && self.source.matches(['{', '(']).count() <= MOST_BRACKETS
            && numbers.all(|number| number.replace('.', "").len() <= MOST_DIGITS)
    }
}

pub struct LanguageFile {
    pub source: String,
    bundle: FluentBundle<FluentResource>,
    /// Words of the data files, by their English.
    pub phrases: HashMap<String, String>,
    /// Each with the number of its line.
    pub mistakes: Vec<(usize, String)>,
}

impl LanguageFile {
    pub fn read(path: &Path, language: Language) -> Result<Self> {
        let source = read_text(path, LIMIT_MB)?;
        let entries = entries(&source);
        if let Some(Entry { line, .. }) = entries.iter().find(|it| !it.is_within_limits()) {
            let limits = format!(
                "{LONGEST_MESSAGE} bytes, {MOST_BRACKETS} brackets, and numbers of {MOST_DIGITS} digits"
            );
            return Err(Error::file(path, format!("line {line}: a message may have {limits}")));
        }
        let (resource, errors) =
            FluentResource::try_new(source.clone()).map_or_else(|it| it, |it| (it, Vec::new()));
        let line_ends = Vec::from_iter(source.match_indices('\n').map(|it| it.0));
        let line_at = |place| line_ends.partition_point(|&end| end < place) + 1;
        let mistakes =
            errors.iter().map(|it| (line_at(it.pos.start), it.kind.to_string())).collect();
        let mut bundle =
            FluentBundle::new_concurrent(language.base().code().parse().into_iter().collect());
        // Lines are put in order as they are drawn, and these marks would only be taken out again.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        let phrase = |entry: &Entry| {
            let message = bundle.get_message(entry.id)?;
            let patterns = [message.get_attribute("en")?.value(), message.value()?];
            let [english, own] =
                patterns.map(|it| bundle.format_pattern(it, None, &mut Vec::new()).into());
            Some((english, own))
        };
        let phrases = entries.iter().filter_map(phrase).collect();
        Ok(Self { source, bundle, phrases, mistakes })
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// None if it lacks that message, or that cannot be filled in.
    pub fn get(&self, id: &str, variables: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(variables), &mut errors);
        errors.is_empty().then(|| text.into())
    }
}
