//! Turns a score's text, and all that it includes, into clean numbered lines.

use anyhow::{Context, Result, bail, ensure};
use std::{collections::HashSet, path::Path};

const MAX_INCLUDES: usize = 32;

pub struct Line {
    /// `file:line`, for errors.
    pub place: String,
    pub words: Vec<String>,
}

/// Gives a file's text.
pub type Read<'a> = &'a mut dyn FnMut(&Path) -> Result<String>;

/// `include NAME` stands for the lines of `shared/NAME.score`.
pub fn lines(path: &Path, shared: &Path, read: Read) -> Result<Vec<Line>> {
    let mut gatherer = Gatherer { shared, read, included: HashSet::new(), lines: Vec::new() };
    gatherer.gather(path)?;
    Ok(gatherer.lines)
}

struct Gatherer<'a> {
    shared: &'a Path,
    read: Read<'a>,
    included: HashSet<String>,
    lines: Vec<Line>,
}

impl Gatherer<'_> {
    fn gather(&mut self, path: &Path) -> Result<()> {
        let text = (self.read)(path)?;
        for (index, line) in text.lines().enumerate() {
            let place = format!("{}:{}", path.display(), index + 1);
            let words = words(line);
            match words.split_first() {
                None => {}
                Some((first, rest)) if first == "include" => self.include(rest).context(place)?,
                Some(_) => self.lines.push(Line { place, words }),
            }
        }
        Ok(())
    }

    fn include(&mut self, words: &[String]) -> Result<()> {
        let [name] = words else { bail!("include takes one name") };
        check_name(name)?;
        if self.included.insert(name.clone()) {
            ensure!(self.included.len() <= MAX_INCLUDES, "more than {MAX_INCLUDES} includes");
            self.gather(&self.shared.join(format!("{name}.score")))?;
        }
        Ok(())
    }
}

pub fn check_name(name: &str) -> Result<()> {
    let allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    ensure!(name.chars().all(allowed), "`{name}` is not a name: use letters, digits, - and _");
    Ok(())
}

/// A `#` inside a word is a sharp; one that starts a word starts a comment.
fn words(line: &str) -> Vec<String> {
    let spaced = line.to_lowercase().replace('|', " | ");
    let mut words: Vec<String> = Vec::new();
    for word in spaced.split_whitespace().take_while(|word| !word.starts_with('#')) {
        match words.last_mut() {
            Some(last) if last.ends_with('=') || word.starts_with('=') => last.push_str(word),
            _ => words.push(word.to_owned()),
        }
    }
    words
}
