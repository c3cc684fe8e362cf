//! One team's view, as datagrams that say how it differs from the last one acknowledged.
//!
//! A snapshot needs no other but that base, so any may be lost, repeated or late. In order, it has
//! its number and its base's, the clock and the members, the events that are not yet acknowledged,
//! the tables of things in sight, and the cells of the chart that are not yet acknowledged. What
//! does not fit is left out until there is room. [`limits`] has all that a snapshot rounds.
//!
//! Replays hold snapshots too. A variant may be added at the end of any enum of the view. Any other
//! change of the bits takes a new format of replay, and a way to read the old.

mod bits;
mod cells;
mod coder;
mod decoder;
mod encoder;
mod events;
mod limits;
mod rows;
mod scene;
mod table;
mod teammate;
#[cfg(test)]
pub mod tests;

use crate::prelude::*;
use bits::{Reader, Writer};
use coder::{Coder, NOTCH, PIXEL};
pub use decoder::Decoder;
pub use encoder::Encoder;
#[cfg(test)]
pub use limits::normalise;
use scene::{Frame, Tables};
use table::Row;

/// In bytes. The rest of a datagram is for whoever wraps it.
const LARGEST_SNAPSHOT: usize = net::LARGEST_DATAGRAM - 8;
/// How many snapshots each end remembers besides the base: those of two seconds.
const HISTORY: u32 = 64;

/// Bytes that this version would never have sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a snapshot or an input is malformed")]
pub struct Malformed;
