//! Where each of the player's files is.

use crate::engine::files::remove_leftovers;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// All in the `chosen` folder, or else in the usual places.
    pub fn find(chosen: Option<&Path>) -> Option<Self> {
        chosen.map(Self::at).or_else(Self::usual)
    }

    fn usual() -> Option<Self> {
        cfg_select! {
            target_family = "wasm" => Some(Self::at(Path::new("/home"))),
            _ => {
                let usual = crate::engine::files::usual_folders()?;
                Some(Self { config: usual.config_dir().into(), data: usual.data_dir().into() })
            }
        }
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

    pub fn medals(&self) -> PathBuf {
        self.data.join("medals.json")
    }

    pub fn journal(&self) -> PathBuf {
        self.data.join("journal.json")
    }

    /// The terms of Arena that were set last.
    pub fn lobby(&self) -> PathBuf {
        self.data.join("lobby.json")
    }

    pub fn arena_records(&self) -> PathBuf {
        self.data.join("arena.json")
    }

    pub fn duel_records(&self) -> PathBuf {
        self.data.join("duel.json")
    }

    pub fn daily(&self) -> PathBuf {
        self.data.join("daily.json")
    }

    /// The folder that holds them all, if the player has chosen one.
    pub fn chosen(&self) -> Option<&Path> {
        (self.config == self.data).then_some(&self.data)
    }

    /// What the editor makes to be given away.
    pub fn shared(&self) -> PathBuf {
        self.data.join("shared")
    }

    /// Of the three rooms.
    pub fn save(&self) -> PathBuf {
        self.data.join("escape.save")
    }

    /// For all other runs that can be continued.
    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    /// For runs of the Descent.
    pub fn descents(&self) -> PathBuf {
        self.saves().join("descent")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    /// The one that a stored file calls `name`. No name leads out of the folder.
    pub fn replay(&self, name: &str) -> PathBuf {
        self.replays().join(Path::new(name).file_name().unwrap_or_default())
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The key that this player hosts with.
    pub fn identity(&self) -> PathBuf {
        self.data.join("identity")
    }

    /// What is known of the servers that have been joined.
    pub fn servers(&self) -> PathBuf {
        self.data.join("servers")
    }

    pub fn languages(&self) -> PathBuf {
        self.data.join("languages")
    }

    pub fn music(&self) -> PathBuf {
        self.data.join("music")
    }

    /// Removes what killed writes have left.
    pub fn remove_leftovers(&self) {
        for file in [
            self.settings(),
            self.records(),
            self.medals(),
            self.daily(),
            self.journal(),
            self.lobby(),
            self.arena_records(),
            self.duel_records(),
            self.save(),
            self.identity(),
        ] {
            remove_leftovers(&file.with_file_name(""), |name| file.ends_with(name));
        }
        for (folder, kind) in [
            (self.saves(), ".save"),
            (self.descents(), ".save"),
            (self.replays(), ".replay"),
            (self.servers(), ".json"),
        ] {
            remove_leftovers(&folder, |name| name.ends_with(kind));
        }
    }
}
