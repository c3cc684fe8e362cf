//! The numbers that the rules are played with. Clients get them from the server.

use arena_rules::Tuning;
use std::path::Path;
use tuning_file::Mistake;

/// In the order of [`Tuning::FILES`].
const BUILT_IN: [&str; 7] = [
    include_str!("../../../data/arena/match.toml"),
    include_str!("../../../data/arena/weapons.toml"),
    include_str!("../../../data/arena/items.toml"),
    include_str!("../../../data/arena/creatures.toml"),
    include_str!("../../../data/arena/bosses.toml"),
    include_str!("../../../data/arena/loot.toml"),
    include_str!("../../../data/arena/structures.toml"),
];

pub fn load(data_folder: Option<&Path>) -> Result<Tuning, Mistake> {
    match data_folder {
        Some(folder) => Tuning::load(&disk::Disk, &folder.join("arena")),
        None => Tuning::from_texts(BUILT_IN),
    }
}
