//! Where each of the player's files is.

use crate::engine::files::{remove_leftovers, usual_folders};
use std::path::{Path, PathBuf};

/// For `a.replay`: itself, and then `a-2.replay`, `a-3.replay` and so on.
pub fn numbered(path: &Path, number: u32) -> PathBuf {
    let Some(stem) = path.file_stem().filter(|_| number > 1) else { return path.into() };
    let mut name = stem.to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// All in the `chosen` folder, or else in the usual places.
    pub fn find(chosen: Option<&Path>) -> Option<Self> {
        chosen.map(Self::at).or_else(|| {
            let usual = usual_folders()?;
            Some(Self { config: usual.config_dir().into(), data: usual.data_dir().into() })
        })
    }

    pub fn at(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into() }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.json")
    }

    /// Of the three rooms.
    pub fn save(&self) -> PathBuf {
        self.data.join("escape.save")
    }

    /// For all other runs that can be continued.
    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The certificate that this player hosts with.
    pub fn identity(&self) -> PathBuf {
        self.data.join("identity")
    }

    /// What is known of the servers that have been joined.
    pub fn servers(&self) -> PathBuf {
        self.data.join("servers")
    }

    pub fn music(&self) -> PathBuf {
        self.data.join("music")
    }

    /// Removes what killed writes have left.
    pub fn remove_leftovers(&self) {
        for file in [self.settings(), self.records(), self.save(), self.identity()] {
            remove_leftovers(&file.with_file_name(""), |name| file.ends_with(name));
        }
        for (folder, kind) in
            [(self.saves(), ".save"), (self.replays(), ".replay"), (self.servers(), ".json")]
        {
            remove_leftovers(&folder, |name| name.ends_with(kind));
        }
    }
}
