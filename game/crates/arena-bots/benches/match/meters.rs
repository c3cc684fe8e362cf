//! Time and memory, as the system counts them.

use std::{fs, time::Instant};

/// This thread's time on a core, which other programs disturb least. Off Linux, the wall clock's.
pub fn seconds_for(work: impl FnOnce()) -> f64 {
    let (wall, before) = (Instant::now(), nanoseconds_on_core());
    work();
    match (before, nanoseconds_on_core()) {
        (Some(before), Some(after)) if after > before => (after - before) as f64 / 1e9,
        _ => wall.elapsed().as_secs_f64(),
    }
}

fn nanoseconds_on_core() -> Option<u64> {
    fs::read_to_string("/proc/thread-self/schedstat").ok()?.split(' ').next()?.parse().ok()
}

pub fn resident_kibibytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    line.split_whitespace().next()?.parse().ok()
}
