//! What every online game needs above a [`net::Link`], whatever is played.
//!
//! A client's [`Connection`] says a [`Greeting`] and dials again when it is cut off. A server's
//! [`Handshakes`] read that greeting, and its [`Door`] decides who comes in. All of them count
//! ticks and read no clock; [`run`] and [`Hosting`] tick a server in real time.

mod connection;
mod door;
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

pub use connection::{Connection, Dialler, dialler};
pub use door::{Door, Guess};
pub use failure::Failure;
pub use greeting::{Game, Greeting, Hello, Protocol};
pub use handshakes::{Arrival, Handshakes, address_of};
pub use hosting::{Host, Hosting, run};
pub use known_servers::{BadKnownServers, KnownServers, Met, Recent};
pub use names::{distinct_name, looks};
pub use pace::Pace;
pub use secret::{BadToken, Digest, Password, Token, digest, secret_seed};
