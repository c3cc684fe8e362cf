//! What can be known of closed chests. The dealer proves with it that a floor needs no guess, and
//! the bots play by it.

mod deduction;
mod grid;
mod habits;
mod layout;
mod options;

pub use deduction::{Clue, Knowledge, Reasoning};
pub use grid::Grid;
pub use layout::Layout;
pub use options::{Hidden, Options};
