//! What the `snapshots` fuzzer runs, and Arena's half of `messages`.

mod messages;
mod snapshots;

pub use messages::messages;
pub use snapshots::{Clips, snapshots};
