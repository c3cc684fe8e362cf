//! `lobby.json`: the terms that the player last set. Its names are a stored format.

use super::prelude::*;
use crate::engine::storage::{Flaw, Stored, versioned_json};
use serde::{Deserialize, Serialize};
use std::io;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remembered {
    format: u32,
    terms: arena_netcode::Terms,
    weapon: WeaponKind,
}

impl Remembered {
    /// Without the map's seed: nobody expects last night's map.
    pub fn of(terms: &Terms) -> Self {
        Self {
            format: FORMAT,
            terms: arena_netcode::Terms { map_seed: None, ..terms.shared() },
            weapon: terms.weapon,
        }
    }

    pub fn terms(&self) -> Terms {
        Terms::of(&self.terms, Team::Sun, self.weapon)
    }
}

impl Stored for Remembered {
    const LIMIT_MB: u64 = 1;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        let read: Self = versioned_json(bytes, FORMAT)?;
        read.terms.settings.check().map_err(Flaw::damaged)?;
        Ok(read)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        Ok(serde_json::to_vec_pretty(self)?)
    }
}
