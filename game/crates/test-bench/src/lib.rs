//! For tests that run the real programs: a virtual screen with a keyboard and a mouse, and a bad
//! network.

mod files;
mod network;
mod relay;
mod screen;

pub use files::{copy_folder, keep_files_in, short_match_data};
pub use network::in_own_network;
pub use relay::{Relay, Weather};
pub use screen::Screen;
use std::{
    process::Child,
    thread,
    time::{Duration, Instant},
};

/// Only a hung program takes this long to answer.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// Ends its process when the test ends, however it ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Tries once each `gap` until there is a value, and panics when out of [`PATIENCE`].
#[track_caller]
pub fn retry_every<T>(gap: Duration, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        thread::sleep(gap);
    }
}
