//! Both ends of one seat's datagrams: the server's [`Feed`] and the client's [`Mirror`].
//!
//! In each tick a server gives each feed what has come, then passes [`Feed::next_input`] and
//! [`Feed::delay`] to the match, and after every second tick sends [`Feed::snapshot`]. A client
//! gives its mirror what has come, then sends what [`Mirror::tick`] returns, and draws
//! [`Mirror::view`]. A new match, or a rejoin, takes a new feed and a new mirror.

mod blend;
mod corrections;
mod feed;
mod mirror;
mod outbox;
mod packet;
mod playback;
mod prediction;
mod puppet;
mod slack;
mod swings;
#[cfg(test)]
mod tests;

use crate::snapshot::Malformed;
pub use corrections::Corrections;
pub use feed::Feed;
pub use mirror::Mirror;
