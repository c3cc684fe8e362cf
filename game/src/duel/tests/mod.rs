mod bout;
mod recording;
mod show;

use super::*;
use crate::platform::{DataDir, host::Host, storage};
use dice::Seed;
use duel_rules::{Roster, Seat, Slot};
use std::path::Path;

fn roster() -> Roster {
    load_roster(&DataDir::find().unwrap()).unwrap()
}

fn host() -> Host {
    Host::new(&DataDir::find().unwrap(), crate::Game).unwrap()
}

/// The sample is never written again: it stands for every duel that people have in format 1.
fn sample() -> Recording {
    storage::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/duel-format-1.replay"))
        .unwrap()
}
