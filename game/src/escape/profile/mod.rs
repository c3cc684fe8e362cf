//! What a player keeps of Escape: saves, replays, records and levels.

pub mod archive;
pub mod library;
pub mod records;
pub mod saves;
