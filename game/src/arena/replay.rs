//! A match as a file. It holds what the teams saw, so it shows the same whatever becomes of the rules
//! and their tuning. The names of its fields are a stored format.

use super::prelude::*;
use crate::engine::storage::{Flaw, Stored, sealed};
use arena_netcode::Recording;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::io;

const FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub started: Timestamp,
    pub recording: Recording,
}

/// The tag that tells a match from the other kinds of replay.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode<R> {
    Arena(R),
}

impl Replay {
    /// The mark tells apart two copies of the game that share a folder and a match.
    pub fn file_name(&self) -> String {
        let mark = format!("{:08x}", self.started.subsec_nanosecond());
        sealed::replay_name(self.started, "Arena", &mark)
    }
}

impl Stored for Replay {
    const LIMIT_MB: u64 = sealed::REPLAY_LIMIT_MB;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        let Mode::Arena(Self { started, recording }) =
            sealed::unseal(bytes, sealed::REPLAY_FORMAT)?;
        let recording = recording.checked().map_err(|_| Flaw::damaged("it holds no match"))?;
        Ok(Self { started, recording })
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        sealed::seal(FORMAT, &Mode::Arena(self))
    }
}
