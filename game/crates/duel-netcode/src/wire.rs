//! The messages that follow a client's greeting. Changing one takes a new version of [`PROTOCOL`].

use crate::{Commitment, Reveal, Room, Terms, commitment::Turn};
use duel_rules::{Roster, Seat};
use online::{Digest, Game, Protocol, digest};
use serde::{Deserialize, Serialize};

/// Each end plays the rounds itself, so a change to the rules takes a new version too.
pub(crate) const PROTOCOL: Protocol = Protocol { game: Game::Duel, version: 1 };
/// A duel of 200 rounds takes under 8 KiB.
pub(crate) const LARGEST_UPDATE: usize = 16 * 1024;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    /// Ready with this fighter, or not ready.
    Pick(Option<usize>),
    Terms(Terms),
    Commit(Turn, Commitment),
    Reveal(Turn, Reveal),
    /// Gives up the duel of this number.
    Concede(u32),
}

/// The only message of a server. It is whole each time, so that coming back needs nothing else.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Update {
    pub roster: Digest,
    /// None for a spectator.
    pub seat: Option<Seat>,
    pub room: Room,
}

/// Both ends need the same roster, which also keeps a host from bringing stronger fighters.
pub(crate) fn digest_of(roster: &Roster) -> Digest {
    digest(format!("{roster:?}").as_bytes())
}
