//! The game without a window, for scripts, bots and tests.

mod arena;
mod check;
mod descent;
mod drive;
mod duel;
mod escape;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod fuzz;
mod solve;
mod transfer;
mod verify;

pub use arena::{join_as_bot, simulate_arena};
pub use check::check;
pub use descent::{DescentDealer, drive_descent, simulate_descent};
pub use duel::{drive_duel, simulate_duel};
pub use escape::{drive_escape, simulate_escape};
pub use solve::solve;
pub use transfer::{export, import};
pub use verify::verify_replays;
