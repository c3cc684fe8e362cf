//! Arena's lobby, server and client, without the engine.
//!
//! A [`Server`] alone runs the rules. Each [`Client`] sends it inputs and requests over a
//! [`net::Link`], and gets its team's view. Both count ticks and read no clock, so a local match
//! ticks the two in step over [`net::Link::pair`], and pauses by ticking neither.
//!
//! ```
//! use arena_bots::Skill;
//! use arena_rules::{Input, Settings, Tuning};
//! use arena_netcode::{Client, Config, Hello, Request, Server, Stage, Terms};
//! use net::Link;
//!
//! let tuning = Tuning::load(&disk::Disk, "../../../data/arena".as_ref())?;
//! let settings = Settings::new(2, 2, "");
//! let terms = Terms { settings, skills: [Skill::Regular; 4], map_seed: None };
//! let config = Config { name: "Mine".into(), password: None, terms, wait: None, dice: None };
//! let mut server = Server::new(&tuning, config)?;
//!
//! let (near, far) = Link::pair();
//! server.admit_host(far);
//! let mut client = Client::new(near, Hello { name: "Ann".into(), ..Hello::default() });
//! client.ask(Request::Start);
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
mod secret;
mod server;
mod snapshot;
#[cfg(test)]
mod tests;
mod wire;

pub use autoplay::{Report, autoplay};
pub use client::{Client, Stage};
pub use failure::Failure;
pub use known_servers::{BadKnownServers, KnownServers};
pub use lobby::{Hello, Lobby, News, Person, Request, Terms};
pub use play::Corrections;
pub use secret::{BadToken, Token};
pub use server::{Config, Hosting, Server};
