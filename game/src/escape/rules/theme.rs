use super::prelude::*;
use crate::engine::{
    files::{DataDir, scenes_in},
    script::*,
};
use std::path::{Path, PathBuf};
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

    /// The path of its tile set.
    pub fn tile_set(self) -> String {
        format!("data/tiles/{}.tileset", self.slug())
    }

    /// The path of its brush.
    pub fn brush(self) -> String {
        format!("data/tiles/{}.tile_map_brush", self.slug())
    }

    /// The path of its music.
    pub fn music(self) -> String {
        format!("data/music/{}.ogg", self.slug())
    }

    /// The paths of its props' prefabs.
    pub fn props(self, data: &DataDir) -> impl Iterator<Item = PathBuf> {
        scenes_in(&data.resolve(self.props_folder()))
            .filter_map(move |it| Some(Path::new(&self.props_folder()).join(it.file_name()?)))
    }

    /// The folder of those.
    pub fn props_folder(self) -> String {
        format!("data/props/{}", self.slug())
    }
}
