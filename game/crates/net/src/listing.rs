//! What is told of a game on the LAN.

use crate::Invite;

/// A game on the LAN. Anyone there can announce one, under any name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// What it says of itself.
    pub listing: Listing,
    /// How to join it.
    pub invite: Invite,
}

/// What a list shows of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// Once found: one line within [`GAME_NAME`](user_text::GAME_NAME), with nothing invisible.
    pub name: String,
    /// What is played, in a word. Once found, it is as plain as the name.
    pub game: String,
    /// How many are there.
    pub people: u8,
    /// How many could be.
    pub seats: u8,
    /// It asks for one.
    pub has_password: bool,
    /// It takes no newcomers.
    pub is_locked: bool,
    /// A match is running.
    pub is_playing: bool,
}
