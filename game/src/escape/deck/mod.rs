//! What chests can hold, and the numbers that go with that. Levels and replays store all of it.

pub mod cards;
pub mod content;
pub mod descent;
pub mod difficulty;
pub mod doses;
pub mod facts;
pub mod prefabs;
pub mod tuning;
