//! A replay file of whichever mode.

use crate::{
    duel,
    engine::storage::{Flaw, Stored, sealed, sealed::REPLAY_FORMAT},
    escape,
};
use serde::Deserialize;
use std::io;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnyReplay {
    Escape(escape::replay::Recording),
    Duel(Box<duel::Recording>),
}

impl Stored for AnyReplay {
    const LIMIT_MB: u64 = sealed::REPLAY_LIMIT_MB;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        let replay = sealed::unseal(bytes, REPLAY_FORMAT)?;
        let checked = match &replay {
            Self::Escape(run) => run.check(),
            Self::Duel(duel) => duel.check(),
        };
        checked.map(|()| replay).map_err(Flaw::Damaged)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        match self {
            Self::Escape(run) => run.encode(),
            Self::Duel(duel) => duel.encode(),
        }
    }
}
