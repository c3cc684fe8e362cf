//! What the targets share.

mod mutator;

use arena_rules::Tuning;
use duel_rules::Roster;
pub use mutator::mutate_text;
use std::{fmt::Display, path::Path, sync::LazyLock};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../data");

pub static TUNING: LazyLock<Tuning> =
    LazyLock::new(|| Tuning::load(&disk::Disk, &Path::new(DATA).join("arena")).unwrap());

pub static ROSTER: LazyLock<Roster> =
    LazyLock::new(|| Roster::load(&disk::Disk, &Path::new(DATA).join("duel")).unwrap());

/// For whoever runs one input again.
pub fn tell(outcome: Result<(), impl Display>) {
    if let Err(refusal) = outcome {
        eprintln!("refused: {refusal}");
    }
}
