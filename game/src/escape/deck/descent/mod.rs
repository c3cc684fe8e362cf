//! What the Descent's chests can hold, and its numbers, as levels and replays store them.

mod boon;
mod find;
mod species;
mod tuning;

pub use boon::Boon;
pub use find::{Danger, Find, FlaskKind, Foe, Holding, Spoil};
pub use species::Species;
pub use tuning::{DescentTuning, FLOORS, FloorDeck, Hardship, HeroKind, Rank, TUNING_FILE};
