//! The messages that follow a client's greeting. Changing one takes a new version of [`PROTOCOL`].

use crate::{prelude::*, recording::Piece};

pub(crate) use online::wire::*;

/// Its version is the layout of the messages, and the number of items: those travel by their numbers.
pub(crate) const PROTOCOL: Protocol = Protocol {
    game: online::Game::Arena,
    version: u16::from_le_bytes([3, ItemKind::ALL.len() as u8]),
};

/// The bytes in any message from a server but its welcome.
pub(crate) const LARGEST_NOTICE: usize = 8 * 1024;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum ToServer {
    Request(Request),
    /// The server can forget the result of the match of this number.
    SawResult(u32),
    /// The next piece of the recording can come.
    HasPiece,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum ToClient {
    /// Once on a link, before any lobby.
    Welcome { token: Token, tuning: Box<[String; 7]> },
    /// Whenever it has changed. A spectator has no seat.
    Lobby { lobby: Lobby, seat: Option<Seat>, is_playing: bool },
    /// Of the lobby's people, in order. It is far smaller than the lobby.
    Pings(Vec<u16>),
    /// Any but [`News::Over`].
    News(News),
    /// `over` is a [`News::Over`]. It comes on each new link until the client has seen it.
    Result { number: u32, seat: Option<Seat>, over: News },
    /// Of the match of this number. With no piece, all has been sent.
    Recorded { number: u32, piece: Option<Piece> },
}

/// A datagram starts with its match's number, as it may arrive during the next match.
pub(crate) fn stamp(number: u32, datagram: &[u8]) -> Vec<u8> {
    [&[number as u8], datagram].concat()
}

/// None if the datagram is not of this match.
pub(crate) fn unstamp(number: u32, datagram: &[u8]) -> Option<&[u8]> {
    datagram.strip_prefix(&[number as u8])
}
