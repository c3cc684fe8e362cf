//! Arena's lobby, server and client, without the engine.
//!
//! A [`Server`] alone runs the rules. Each [`Client`] sends it inputs and requests over a
//! [`net::Link`], and gets its team's view. Both count ticks and read no clock, so a local match
//! ticks the two in step over [`net::Link::pair`], and pauses by ticking neither.
//!
//! ```
//! use arena_rules::{Input, Settings, Tuning};
//! use arena_netcode::{Client, Command, Config, Hello, Host, Server, Stage, Terms};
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
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod fuzz;

mod lobby;

mod play;
mod prelude;
mod recording;

mod server;
mod snapshot;
#[cfg(test)]
mod tests;
mod wire;

pub use autoplay::{Report, autoplay};
pub use client::{Client, Stage};
pub use lobby::{Command, Lobby, News, Person, Request, Terms};
pub use online::{Failure, Hello, Host, Hosting, Password, Token};
pub use play::Corrections;
pub use recording::{Finish, Playhead, Recording};

pub use server::{Access, Config, Server, Watching};
pub use snapshot::Malformed;
