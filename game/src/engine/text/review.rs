//! What `escape check` says of a language's file.

use super::{
    Language,
    file::{LanguageFile, entries},
    named_by,
};
use crate::engine::{error::Result, files::DataDir};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

fn variables(message: &str) -> BTreeSet<&str> {
    let after_signs = message.split('$').skip(1);
    after_signs
        .filter_map(|it| it.split(|it: char| !it.is_ascii_alphanumeric() && it != '_').next())
        .filter(|it| !it.is_empty())
        .collect()
}

/// Its mistakes, and then what it lacks: the messages of English, and the `phrases` of the data files.
pub fn review(data: &DataDir, path: &Path, phrases: &BTreeSet<String>) -> Result<[Vec<String>; 2]> {
    let language = named_by(path)?;
    let file = LanguageFile::read(path, language)?;
    let english = LanguageFile::read(&data.resolve("data/text/en.ftl"), Language::ENGLISH)?;
    let (wanted, own) = (entries(&english.source), entries(&file.source));
    let originals = BTreeMap::from_iter(wanted.iter().map(|it| (it.id, &it.source)));

    let mut mistakes =
        Vec::from_iter(file.mistakes.iter().map(|(line, cause)| format!("line {line}: {cause}")));
    let (mut gaps, mut seen) = (Vec::new(), BTreeSet::new());
    for entry in own.iter().filter(|it| file.has(it.id)) {
        let (id, line) = (entry.id, entry.line);
        if !seen.insert(id) {
            mistakes.push(format!("line {line}: {id} is there twice"));
        }
        match originals.get(id) {
            // Every notice is given all of its variables, and English shows only some.
            Some(_) if id.starts_with("notice-") => {}
            Some(original) => {
                for name in variables(&entry.source).difference(&variables(original)) {
                    mistakes.push(format!("line {line}: {id} has no ${name} in English"));
                }
            }
            None if id.starts_with("phrase-") => {}
            None => gaps.push(format!("line {line}: the game does not use {id}")),
        }
    }
    for entry in wanted.iter().filter(|it| english.has(it.id) && !file.has(it.id)) {
        gaps.push(format!(
            "it lacks {}",
            Vec::from_iter(entry.source.split_whitespace()).join(" ")
        ));
    }
    // The data files have their own words in these two.
    if ![Language::ENGLISH, Language::SPANISH].contains(&language.base()) {
        let missing = phrases.iter().filter(|it| !file.phrases.contains_key(*it));
        gaps.extend(missing.map(|phrase| format!("it lacks a phrase with .en = {phrase}")));
    }
    Ok([mistakes, gaps])
}
