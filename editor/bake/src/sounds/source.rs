//! Turns a score's text, and all that it includes, into clean numbered lines.

use anyhow::{Context, Result, bail, ensure};
use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MAX_FILE_BYTES: u64 = 256 * 1024;
const MAX_INCLUDES: usize = 32;

pub struct Line {
    /// `file:line`, for errors.
    pub place: String,
    pub words: Vec<String>,
}

pub fn read_file(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() as u64 <= MAX_FILE_BYTES,
        "{} is larger than {MAX_FILE_BYTES} bytes",
        path.display()
    );
    String::from_utf8(bytes).with_context(|| format!("{} is not UTF-8 text", path.display()))
}

/// `read` gives a file's text. `include NAME` stands for the lines of `shared/NAME.score`.
pub fn lines(
    path: &Path,
    shared: &Path,
    read: &dyn Fn(&Path) -> Result<String>,
) -> Result<Vec<Line>> {
    let mut gatherer = Gatherer { shared, read, included: HashSet::new(), lines: Vec::new() };
    gatherer.gather(path)?;
    Ok(gatherer.lines)
}

struct Gatherer<'a> {
    shared: &'a Path,
    read: &'a dyn Fn(&Path) -> Result<String>,
    included: HashSet<String>,
    lines: Vec<Line>,
}

impl Gatherer<'_> {
    fn gather(&mut self, path: &Path) -> Result<()> {
        let text = (self.read)(path)?;
        for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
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
