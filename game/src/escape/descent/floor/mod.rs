//! A floor: a room that a designer has made, packed with chests by the dealer.

mod catalogue;
mod dealer;
mod no_guess;
mod rooms;
mod scenes;

use super::prelude::*;
pub use catalogue::Catalogue;
pub use dealer::deal;
pub use rooms::{FOLDER, FloorRoom, Rooms, floor_of};
pub use scenes::scene_of;

/// A floor's door needs so many.
pub const KEYS: u32 = 3;

/// All that a floor begins with. These names are a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FloorPlan {
    /// The file of its room, within `data/descent/`.
    pub room: String,
    pub theme: Theme,
    pub layout: Layout,
    pub chests: Vec<(Cell, Find)>,
    pub torch: u32,
}

impl FloorPlan {
    /// Its door needs them all.
    pub fn keys(&self) -> u32 {
        self.chests.iter().filter(|(_, find)| find.has_a_key()).count() as u32
    }
}
