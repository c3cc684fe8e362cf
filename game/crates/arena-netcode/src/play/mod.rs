//! Both ends of one seat's datagrams: the server's [`InputBuffer`] and the client's [`Replica`].
//!
//! In each tick a server gives each buffer what has come, passes [`InputBuffer::next_input`] and
//! [`InputBuffer::delay`] to the match, and after every second tick sends
//! [`InputBuffer::snapshot`]. A client gives its replica what has come, sends what
//! [`Replica::tick`] returns, and draws [`Replica::view`]. A new match or a rejoin takes new ones.

mod blend;
mod corrections;
mod input_buffer;
mod jitter_margin;
mod outbox;
mod packet;
mod playback;
mod predicted_player;
mod prediction;
mod replica;
mod swings;
#[cfg(test)]
mod tests;

use crate::prelude::*;
use blend::PARTS;
pub use blend::{blend, moment};
pub use corrections::Corrections;
pub use input_buffer::InputBuffer;
use jitter_margin::JitterMargin;
use outbox::Outbox;
use packet::{MOST_ORDERS, Packet};
pub use replica::Replica;
