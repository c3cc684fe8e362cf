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
#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "only a server uses some of it")
)]

mod closure;
mod dial;
mod error;
mod fingerprint;
mod frame;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod fuzz;
mod identity;
mod inbox;
mod invite;
mod letters;
mod limits;
mod link;
mod listing;
mod lock;
mod pass;
mod peer;
mod prelude;
mod pump;
mod quic;
mod relay;
mod route;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "sockets/mod.rs")]
mod system;
#[cfg(test)]
mod tests;

mod wire;

pub use closure::Closure;
pub use error::Error;
pub use fingerprint::Fingerprint;
pub use identity::Identity;
pub use inbox::Incoming;
pub use invite::{BadInvite, INVITE, Invite};
pub use limits::{LARGEST_DATAGRAM, LARGEST_MESSAGE, RateLimit};
pub use link::Link;
pub use listing::{Found, Listing};
pub use pass::{Pass, same_in_constant_time};
pub use peer::{Origin, Peer};
pub use relay::{BadRelay, Relay, Relays};
pub use route::DEFAULT_PORT;
pub use system::{Announcer, GameFinder, Listener};
pub use wire::Traffic;
