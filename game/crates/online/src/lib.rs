//! What every online game needs above a [`net::Link`], whatever is played.
//!
//! A client's [`Connection`] says a [`Greeting`] and dials again when it is cut off. A server's
//! [`Handshakes`] read that greeting, and its [`AccessControl`] decides who comes in. All of them count
//! ticks and read no clock; [`run`] and [`Hosting`] tick a server in real time.

mod access_control;
mod connection;
mod failure;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod fuzz;
mod greeting;
mod handshakes;
mod hosting;
mod known_servers;
mod names;
mod pace;
mod prelude;
mod secret;
pub mod wire;

pub use access_control::{AccessControl, Guess};
pub use connection::{Connection, Dialler, dialler};
pub use failure::Failure;
pub use greeting::{Game, Greeting, Hello, Protocol};
pub use handshakes::{Arrival, Handshakes, address_of};
pub use hosting::{Host, Hosting, run};
pub use known_servers::{BadKnownServers, KnownServers, Met, Recent};
pub use names::{distinct_name, looks};
pub use pace::Pace;
pub use secret::{BadToken, Digest, Password, Token, digest, secret_seed};
