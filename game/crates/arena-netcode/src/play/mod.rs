//! Both ends of one seat's datagrams: the server's [`InputBuffer`] and the client's [`Replica`].
//!
//! In each tick a server gives each input buffer what has come, then passes [`InputBuffer::next_input`] and
//! [`InputBuffer::delay`] to the match, and after every second tick sends [`InputBuffer::snapshot`]. A client
//! gives its replica what has come, then sends what [`Replica::tick`] returns, and draws
//! [`Replica::view`]. A new match, or a rejoin, takes a new input buffer and a new replica.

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

use crate::snapshot::Malformed;
pub use corrections::Corrections;
pub use input_buffer::InputBuffer;
pub use replica::Replica;
