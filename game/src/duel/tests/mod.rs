mod ladder;
mod recording;
mod records;
mod session;
mod view;

use super::{assets::load_roster, recording::Recording};
use crate::engine::{prelude::*, storage};
use duel_rules::Roster;

fn roster() -> Roster {
    load_roster(&DataDir::find().unwrap()).unwrap()
}

/// The samples are never written again: each stands for every duel that people have in its format.
fn sample_path(format: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("samples/duel-format-{format}.replay"))
}

fn sample() -> Recording {
    storage::read(&sample_path(1)).unwrap()
}

/// Two computers play it.
fn played(fighters: [usize; 2], seed: &str) -> Recording {
    let (players, seed) = ([duel_rules::Computer::Wary; 2], Seed::new(seed));
    let mut session = super::session::DuelSession::new(
        &roster(),
        (Some(fighters), None),
        [None; 2],
        seed.clone(),
    );
    while !session.recording.is_over() {
        session
            .play(
                duel_rules::Seat::BOTH
                    .map(|seat| players[seat.index()].choose(&session.duel, seat, &seed)),
            )
            .unwrap();
    }
    session.recording
}
