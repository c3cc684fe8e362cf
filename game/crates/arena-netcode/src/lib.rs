//! Arena's lobby, server and client, without the engine.
//!
//! A [`Server`] alone runs the rules. Each [`Client`] sends it inputs and requests over a
//! [`net::Link`], and gets its team's view. Both count ticks and read no clock, so a local match
//! ticks the two in step over [`net::Link::pair`], and pauses by ticking neither.
//!
//! ```
//! use arena_rules::{Input, Settings, Tuning};
//! use arena_netcode::{Client, Command, Config, Hello, Server, Stage, Terms};
//! use net::Link;
//!
//! let tuning = Tuning::load(&disk::Disk, "../../../data/arena".as_ref())?;
//! let terms = Terms::new(Settings::new(2, 2, ""));
//! let mut server = Server::new(&tuning, Config::new("Mine", terms))?;
//!
//! let (near, far) = Link::pair();
//! server.admit_host(far);
//! let mut client = Client::new(near, Hello { name: "Ann".into(), ..Hello::default() });
//! client.ask(Command::Start);
//! for _ in 0..30 {
//!     client.tick(Input::default());
//!     server.tick();
//! }
//! assert_eq!(client.stage(), Stage::Playing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod autoplay;
mod client;
mod failure;
mod known_servers;
mod lobby;
mod pace;
mod play;
mod prelude;
mod recording;
mod secret;
mod server;
mod snapshot;
#[cfg(test)]
mod tests;
mod wire;

pub use autoplay::{Report, autoplay};
pub use client::{Client, Stage};
pub use failure::Failure;
pub use known_servers::{BadKnownServers, KnownServers, Recent};
pub use lobby::{Command, Hello, Lobby, News, Person, Request, Terms};
pub use play::Corrections;
pub use recording::{Finish, Playhead, Recording};
pub use secret::{BadToken, Password, Token};
pub use server::{Access, Config, Hosting, Server, Watching};
pub use snapshot::Malformed;
