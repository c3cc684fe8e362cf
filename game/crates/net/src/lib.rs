//! Carries bytes between a server and its clients over iroh, and knows nothing of what they mean.
//!
//! A [`Listener`] hands out an [`Invite`], a client dials it, and each then holds a [`Link`] for
//! messages, which arrive in order, and datagrams, which may be lost. Nothing waits for the
//! network: one background thread serves every socket. An [`Announcer`] lets a [`GameFinder`] find a
//! listener on the LAN.
//!
//! ```
//! use net::{Incoming, Link};
//!
//! let (client, server) = Link::pair();
//! client.send(b"hello");
//! assert_eq!(server.poll(), Some(Incoming::Connected(None)));
//! assert_eq!(server.poll(), Some(Incoming::Message(b"hello".to_vec())));
//! assert_eq!(server.poll(), None);
//! ```

#![warn(missing_docs)]

mod admission;
mod background;
mod closure;
mod dial;
mod discovery;
mod error;
mod fingerprint;
mod frame;
mod identity;
mod inbox;
mod interfaces;
mod invite;
mod key_query;
mod letters;
mod limits;
mod link;
mod listener;
mod pass;
mod peer;
mod prelude;
mod pump;
mod quic;
mod relay;
mod route;
#[cfg(test)]
mod tests;

mod wire;

pub use closure::Closure;
pub use discovery::{Announcer, Found, GameFinder, Listing};
pub use error::Error;
pub use fingerprint::Fingerprint;
pub use identity::Identity;
pub use inbox::Incoming;
pub use invite::{BadInvite, INVITE, Invite};
pub use limits::{LARGEST_DATAGRAM, LARGEST_MESSAGE, RateLimit};
pub use link::Link;
pub use listener::Listener;
pub use pass::{Pass, same_in_constant_time};
pub use peer::{Household, Peer};
pub use relay::{BadRelay, Relay, Relays};
pub use route::DEFAULT_PORT;
pub use wire::Traffic;
