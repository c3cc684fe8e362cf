//! Every word on screen, from the Fluent files in `data/text/` and in the player's `languages/`.

mod file;
mod language;
mod review;
#[cfg(test)]
mod tests;

use super::error::{Error, Result};
use crate::engine::{
    files::{DataDir, has_extension, paths_in, read_text},
    notice::{Notice, Trouble},
};
pub use file::LIMIT_MB;
use file::LanguageFile;
use fluent_bundle::{FluentArgs, FluentValue};
pub use language::Language;
pub use review::review;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

const FOLDER: &str = "data/text";
const NAME: &str = "language-name";

pub fn is_a_language(path: &Path) -> bool {
    has_extension(path, "ftl")
}

/// The language that a file is named for.
pub fn named_by(path: &Path) -> Result<Language, Notice> {
    let language = path
        .file_stem()
        .and_then(|it| it.to_str().filter(|it| !it.contains(['.', '@']))?.parse().ok());
    let cause = "a language's file is named by its code, as fr.ftl or pt-br.ftl";
    language.ok_or_else(|| Notice::new(Trouble::LanguageName, path, cause))
}

/// The same, if the file can be read.
pub fn language_in(path: &Path) -> Result<Language, Notice> {
    let language = named_by(path)?;
    LanguageFile::read(path, language).map(|_| language).map_err(damaged)
}

fn damaged(error: Error) -> Notice {
    Notice { trouble: Trouble::Damaged, ..error.into() }
}

/// The game's files, and then those of the player's `own` folder.
pub fn language_files(data: &DataDir, own: Option<&Path>) -> Vec<PathBuf> {
    let folders = [Some(data.resolve(FOLDER)), own.map(Path::to_owned)];
    folders.iter().flatten().flat_map(|it| paths_in(it)).filter(|it| is_a_language(it)).collect()
}

/// Without parsing the rest.
fn name_in(path: &Path) -> Option<String> {
    let source = read_text(path, LIMIT_MB).ok()?;
    let name =
        source.lines().find_map(|line| line.strip_prefix(NAME)?.trim_start().strip_prefix('='));
    name.map(|it| it.trim().chars().take(40).collect())
}

pub struct Text {
    language: Language,
    /// A message comes from the first that has it. The last is the game's English.
    files: Vec<LanguageFile>,
    /// Each language that has a file, with its own name for itself.
    pub offered: BTreeMap<Language, String>,
    /// What the player should be told about the files.
    pub notices: Vec<Notice>,
}

impl Text {
    /// In the `wanted` language, or else the system's, or else English. The player's `own` folder
    /// adds languages, and its messages come before the game's.
    pub fn load(data: &DataDir, own: Option<&Path>, wanted: Option<Language>) -> Result<Self> {
        let english = data.require("data/text/en.ftl")?;
        let (mut paths, mut offered, mut notices) = (Vec::new(), BTreeMap::new(), Vec::new());
        for path in language_files(data, own) {
            match named_by(&path) {
                Ok(language) => paths.push((language, path)),
                Err(notice) => notices.push(notice),
            }
        }
        // Of two files for one language, the one that the game would write comes last, and so wins.
        paths.sort_by_key(|(language, path)| {
            (path.parent() != english.parent(), path.ends_with(format!("{}.ftl", language.code())))
        });
        for (language, path) in &paths {
            let name = offered.entry(*language).or_insert_with(|| language.code().to_owned());
            name_in(path).into_iter().for_each(|own| *name = own);
        }
        let nearest = |it: Language| it.nearest(offered.keys().copied());
        let language = wanted
            .into_iter()
            .chain(Language::of_system())
            .find_map(nearest)
            .unwrap_or(Language::ENGLISH);
        let mut text = Self { language, files: Vec::new(), offered, notices };
        if let Some(wanted) = wanted.filter(|it| it.base() != language.base()) {
            let codes = Vec::from_iter(text.offered.keys().map(Language::code)).join(", ");
            let path = own.unwrap_or(Path::new("")).join(format!("{}.ftl", wanted.code()));
            let cause = format!("there is no such language; there are {codes}");
            text.notices.push(Notice::new(Trouble::NoLanguage, &path, cause).with_detail(codes));
        }
        let mut order = vec![language, language.base(), Language::ENGLISH];
        order.dedup();
        for wanted in order {
            for (_, path) in paths.iter().rev().filter(|it| it.0 == wanted) {
                text.add(path, wanted, path.parent() == english.parent())?;
            }
        }
        Ok(text)
    }

    /// Trouble with a file of the player's is only told.
    fn add(&mut self, path: &Path, language: Language, is_the_games: bool) -> Result<()> {
        let trouble = match LanguageFile::read(path, language) {
            Ok(file) => {
                let lines = Vec::from_iter(file.mistakes.iter().take(8).map(|it| it.0.to_string()))
                    .join(", ");
                let first =
                    file.mistakes.first().map(|(line, cause)| format!("line {line}: {cause}"));
                self.files.push(file);
                first.map(|cause| Notice::new(Trouble::BadLines, path, cause).with_detail(lines))
            }
            Err(error) => Some(damaged(error)),
        };
        match trouble {
            Some(notice) if is_the_games => return Err(Error::File(notice)),
            _ => self.notices.extend(trouble),
        }
        Ok(())
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn has(&self, id: &str) -> bool {
        self.files.iter().any(|file| file.has(id))
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    /// The message `id`, whose one variable is `$count`.
    pub fn count(&self, id: &str, count: u32) -> String {
        self.with(id, [("count", count.into())])
    }

    /// The message `id` with its variables filled in. One that even English lacks shows its id, and
    /// fails a test.
    pub fn with<const N: usize>(&self, id: &str, variables: [(&str, FluentValue); N]) -> String {
        let variables = FluentArgs::from_iter(variables);
        let text = self.files.iter().find_map(|file| file.get(id, &variables));
        assert!(!cfg!(test) || text.is_some(), "the text {id} is missing or wrong");
        text.unwrap_or(id.into())
    }

    /// What the language's file has for these `english` words of a fighter, a stage or a level.
    pub fn phrase(&self, english: &str) -> Option<&str> {
        self.files.iter().find_map(|file| file.phrases.get(english)).map(String::as_str)
    }
}

impl Notice {
    pub fn in_words(&self, text: &Text) -> String {
        let file = self.path.file_name().unwrap_or_default().to_string_lossy();
        let id = format!("notice-{}", self.trouble.as_ref());
        text.with(
            &id,
            [
                ("file", file.into()),
                ("detail", self.detail.as_str().into()),
                ("cause", self.cause.as_str().into()),
            ],
        )
    }
}
