use super::prelude::*;
use crate::engine::script::*;
use strum_macros::EnumIter;

/// The enemies' sheet has this many rows for each theme.
pub const PICTURES_A_THEME: u32 = 3;

inspectable! {
    /// The look of a level: its tiles, props, door, enemies and music.
    /// Its position is also its place in the sheet of enemies.
    #[derive(EnumIter, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    #[type_uuid(id = "6d55965b-c389-43f1-bc91-704985338ea5")]
    pub enum Theme {
        /// Overgrown ruins.
        #[default]
        Ruins,
        /// A frozen crypt.
        Crypt,
        /// A volcanic forge.
        Forge,
    }
}

impl Theme {
    /// Every theme.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// Its name in the paths of its files.
    pub fn slug(self) -> String {
        self.as_ref().to_lowercase()
    }

    /// The folder of its props' prefabs.
    pub fn props_folder(self) -> String {
        format!("data/props/{}", self.slug())
    }
}
