//! Duel's server and client, without the engine.
//!
//! The server runs on a player's machine, so it is trusted with no choice. Each [`Client`] first
//! sends only a [`Commitment`], and its [`Reveal`] once it holds the rival's commitment. It checks
//! what comes back, and plays the round itself, with dice that follow from both reveals.
//!
//! ```
//! use duel_netcode::{Client, Config, Server};
//! use duel_rules::{Roster, Slot};
//! use online::{Hello, Host};
//!
//! let roster = Roster::load(&disk::Disk, "../../../data/duel".as_ref())?;
//! let mut server = Server::new(&roster, Config::default());
//! let [(one, host), (two, guest)] = [net::Link::pair(), net::Link::pair()];
//! server.admit_host(host);
//! server.admit(guest);
//! let mut clients = [one, two].map(|link| Client::new(link, &roster, Hello::default()).with_pass(server.pass()));
//! for tick in 0..12 {
//!     server.tick();
//!     for client in &mut clients {
//!         client.tick();
//!         match tick {
//!             2 => client.pick(Some(0)),
//!             4 => client.choose(Slot::First),
//!             _ => {}
//!         }
//!     }
//! }
//! assert_eq!(clients[1].play().unwrap().rounds.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod client;
mod commitment;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod fuzz;
mod play;
mod referee;
mod room;
mod server;
#[cfg(test)]
mod tests;
mod wire;

pub use client::Client;
pub use commitment::{Commitment, Reveal};
pub use play::Play;
pub use room::{Bout, Player, Room, Terms};
pub use server::{Config, Server};
