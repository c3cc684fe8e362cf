//! What a player keeps of Escape: saves, replays, records, medals, the journal and levels.

pub mod archive;
pub mod daily;
pub mod journal;
pub mod library;
pub mod medals;
pub mod records;
pub mod saves;
