mod recording;
mod session;
mod view;

use super::{assets::load_roster, recording::Recording};
use crate::engine::{prelude::*, storage};
use duel_rules::Roster;

fn roster() -> Roster {
    load_roster(&DataDir::find().unwrap()).unwrap()
}

/// The sample is never written again: it stands for every duel that people have in format 1.
fn sample() -> Recording {
    storage::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/duel-format-1.replay"))
        .unwrap()
}
