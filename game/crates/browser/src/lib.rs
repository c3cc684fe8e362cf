//! What a game needs of a web page, with no engine. It is to a browser what `desktop` is to a
//! system. The other side of each call is in `executor/web/page/`.

#![cfg(target_family = "wasm")]
#![warn(missing_docs)]

pub mod files;
pub mod page;
mod speaker;

pub use speaker::{SAMPLE_RATE, Sound, Speaker};
pub use wasm_bindgen_futures::spawn_local;
