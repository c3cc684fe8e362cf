//! The stream is a row of frames: four bytes of length, most significant first, and then that many.
//! The length's top bit marks a farewell, which is the last frame.

use crate::{Closure, limits::LONGEST_REASON};

pub const HEADER: usize = 4;
const FAREWELL: u32 = 1 << 31;
/// A client's first byte. QUIC shows a stream to the other end only when something is sent on it.
pub const OPENING: [u8; 1] = [1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Message,
    Farewell,
}

pub fn append(stream: &mut Vec<u8>, kind: Kind, body: &[u8]) {
    let mark = if kind == Kind::Farewell { FAREWELL } else { 0 };
    stream.extend((body.len() as u32 | mark).to_be_bytes());
    stream.extend(body);
}

/// The kind and length of what follows, refused before any room is made for it.
pub fn read_header(header: [u8; HEADER], largest: usize) -> Result<(Kind, usize), Closure> {
    let header = u32::from_be_bytes(header);
    let (kind, largest) = match header & FAREWELL {
        0 => (Kind::Message, largest),
        _ => (Kind::Farewell, LONGEST_REASON),
    };
    let length = (header & !FAREWELL) as usize;
    if length <= largest { Ok((kind, length)) } else { Err(Closure::TooLarge) }
}
