//! The game without a window, for scripts, bots and tests.

mod arena;
mod check;
mod drive;
mod duel;
mod lines;
mod simulate;
mod verify;

pub use arena::{join_as_bot, simulate_arena};
pub use check::check;
pub use drive::drive_escape;
pub use duel::{drive_duel, simulate_duel};
pub use simulate::simulate_escape;
pub use verify::verify_replays;

use crate::{
    Game,
    escape::{Campaign, RunOptions},
    platform::{DataDir, Result, host::Host},
};
use std::rc::Rc;

fn start(data: &DataDir, options: &RunOptions) -> Result<(Host, Rc<Campaign>)> {
    let host = Host::new(data, Game)?;
    let campaign = Campaign::load(&host, options.first_level.as_deref())?;
    Ok((host, Rc::new(campaign)))
}
