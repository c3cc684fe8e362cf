//! The game without a window, for scripts, bots and tests.

mod arena;
mod check;
mod drive;
mod duel;
mod escape;
mod verify;

pub use arena::{join_as_bot, simulate_arena};
pub use check::check;
pub use duel::{drive_duel, simulate_duel};
pub use escape::{drive_escape, simulate_escape};
pub use verify::verify_replays;
