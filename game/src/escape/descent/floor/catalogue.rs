//! Every room, read once, for dealing many runs.

use super::{FloorRoom, Rooms};
use crate::escape::{descent::prelude::*, level::campaign::LevelFile};

/// All the rooms of the Descent.
pub struct Catalogue {
    files: Rooms,
    rooms: BTreeMap<PathBuf, FloorRoom>,
}

impl Catalogue {
    pub async fn load(assets: &Assets) -> Result<Self> {
        let (files, mut rooms) = (Rooms::list(&assets.data)?, BTreeMap::new());
        for path in files.0.iter().flatten() {
            rooms.insert(path.clone(), FloorRoom::empty(&LevelFile::load(assets, path).await?)?);
        }
        Ok(Self { files, rooms })
    }

    /// The one that `seed` gives a `floor`, counted from 0.
    pub fn room(&self, floor: usize, seed: &Seed) -> &FloorRoom {
        &self.rooms[self.files.choose(floor, seed)]
    }

    /// Those of a whole run, from the top down.
    pub fn rooms(&self, seed: &Seed) -> Vec<&FloorRoom> {
        (0..FLOORS).map(|floor| self.room(floor, seed)).collect()
    }
}
