//! What the fuzzers of files run. Each function reads its input as the game would, and plays a
//! little of it. An error is a refusal. Any panic is a fault, even one that the game would contain.

mod levels;
mod replays;
#[cfg(test)]
mod tests;

use crate::{engine::panics, escape::run::prelude::*};
pub use levels::{packs, scenes};
pub use replays::replays;
use std::cell::RefCell;

/// Of each level. A tick of the engine is the slowest part.
const MOST_TICKS: usize = 60;

/// An engine takes too long to start for each input.
fn with_runtime(work: impl FnOnce(&mut Runtime) -> Result<()>) -> Result<()> {
    thread_local! {
        static RUNTIME: RefCell<Runtime> = {
            panics::contain_none();
            let runtime = DataDir::find().and_then(|data| Runtime::new(&data));
            RefCell::new(runtime.expect("the game's data is there"))
        };
    }
    RUNTIME.with_borrow_mut(|runtime| {
        let outcome = work(runtime);
        runtime.remove_dropped_scenes();
        outcome
    })
}

/// Plays each of `actions` as soon as the hero is free, for a short while.
fn play(run: &mut Run, runtime: &mut Runtime, actions: &[Action]) -> Result<()> {
    let mut actions = actions.iter().copied();
    for _ in 0..MOST_TICKS {
        let action = run.awaits_action().then(|| actions.next()).flatten();
        run.tick(runtime, action)?;
    }
    run.view(runtime);
    Ok(())
}
