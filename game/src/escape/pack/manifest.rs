//! `pack.toml`. Its keys are a stored format, and those that the game does not know are passed over.

use crate::{
    engine::{
        files,
        files::{Disk, folder::inner_path, is_scene},
    },
    escape::level::{campaign::MOST_LEVELS, prelude::*, translations::Translations},
};
use tuning_file::Source;
use user_text::Limit;

const NAME: Limit = Limit::new("a title or an author", 80);
const DESCRIPTION: Limit = Limit::new("a description", 300);

#[derive(Clone, Debug, Deserialize)]
pub struct Manifest {
    pub title: String,
    #[serde(default)]
    pub author: String,
    #[serde(default)]
    pub description: String,
    /// Paths from the pack's folder, in the order of play.
    pub levels: Vec<String>,
    #[serde(default)]
    pub translations: Translations,
}

impl Manifest {
    pub fn read(path: &Path) -> Result<Self> {
        let refusal = |cause| Notice::new(Trouble::BadPack, path, cause);
        let manifest = Source::read(&Disk, path).and_then(|source| source.parse::<Self>());
        let manifest =
            manifest.map_err(|mistake| refusal(Notice::from(Error::from(mistake)).cause))?;
        Ok(manifest.tidied().map_err(refusal)?)
    }

    fn tidied(mut self) -> Result<Self, String> {
        for (text, limit) in [
            (&mut self.title, NAME),
            (&mut self.author, NAME),
            (&mut self.description, DESCRIPTION),
        ] {
            *text = limit.check(text).map_err(|it| it.to_string())?;
        }
        if self.title.is_empty() {
            return Err("the title is empty".into());
        }
        if !(1..=MOST_LEVELS).contains(&self.levels.len()) {
            return Err(format!("a pack has from 1 to {MOST_LEVELS} levels"));
        }
        for name in &mut self.levels {
            *name = name.trim().replace('\\', "/");
            if !inner_path(name).is_some_and(|path| is_scene(&path)) {
                return Err(format!("{name} is not a .rgs file within the pack"));
            }
        }
        let mut seen = BTreeSet::new();
        match self.levels.iter().find(|name| !seen.insert(user_text::fold(name))) {
            Some(name) => Err(format!("{name} is listed twice")),
            None => Ok(self),
        }
    }

    /// For its zip.
    pub fn file_name(&self) -> String {
        let stem = files::stem_from(&self.title);
        format!("{}.zip", stem.as_deref().unwrap_or("pack"))
    }

    /// What saves and medals know the pack by. It outlives a new edition, and a new file name.
    pub fn key(&self) -> String {
        user_text::fold(&format!("{} by {}", self.title, self.author))
    }
}
