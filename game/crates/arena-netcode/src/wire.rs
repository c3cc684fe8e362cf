//! The messages on a link, and their bytes.
//!
//! A client's first message is `ESCA`, the version in two bytes, and then a [`Greeting`]. A server
//! refuses by closing the link with one byte. No version may change that much, so that any two can
//! tell that they differ. All else is `postcard`, and changing it takes a new [`VERSION`].

use crate::{prelude::*, recording::Piece};

const MAGIC: &[u8] = b"ESCA";
/// The layout of the messages, and the number of items: those travel by their numbers.
const VERSION: u16 = u16::from_le_bytes([3, ItemKind::ALL.len() as u8]);

/// The bytes in any message from a client.
pub(crate) const LARGEST_REQUEST: usize = 4 * 1024;
/// The bytes in any message from a server but its welcome.
pub(crate) const LARGEST_NOTICE: usize = 8 * 1024;
/// With which a client closes its link when it leaves on purpose.
pub(crate) const GOODBYE: &[u8] = b"bye";

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Greeting {
    pub name: String,
    pub password: Option<Password>,
    pub token: Option<Token>,
    pub pass: Option<Pass>,
    pub watches: bool,
}

impl Greeting {
    pub fn encode(&self) -> Vec<u8> {
        [MAGIC, &VERSION.to_le_bytes(), &encode(self)].concat()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Failure> {
        let after_magic = bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk);
        match after_magic.ok_or(Failure::Broken)? {
            (&version, rest) if u16::from_le_bytes(version) == VERSION => {
                decode(rest, LARGEST_REQUEST)
            }
            _ => Err(Failure::OtherVersion),
        }
    }
}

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

pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("postcard can write every message")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8], largest: usize) -> Result<T, Failure> {
    if bytes.len() > largest {
        return Err(Failure::Broken);
    }
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Failure::Broken),
    }
}

/// A datagram starts with its match's number, as it may arrive during the next match.
pub(crate) fn stamp(number: u32, datagram: &[u8]) -> Vec<u8> {
    [&[number as u8], datagram].concat()
}

/// None if the datagram is not of this match.
pub(crate) fn unstamp(number: u32, datagram: &[u8]) -> Option<&[u8]> {
    datagram.strip_prefix(&[number as u8])
}
