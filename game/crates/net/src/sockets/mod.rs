//! All that needs sockets or threads. `browser.rs` stands in its place where there are none.

pub mod admission;
pub mod background;
mod direct;
pub mod discovery;
mod endpoint;
pub mod interfaces;
pub mod key_query;
mod listener;

pub use background::Task;
pub use direct::locate;
pub use discovery::{Announcer, GameFinder};
pub use endpoint::with_sockets;
pub use listener::Listener;
pub use tokio::task::yield_now;
