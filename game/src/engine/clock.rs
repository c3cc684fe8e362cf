//! The wall clock. Rules count [`Ticks`](super::ticks::Ticks) instead.

use jiff::{Timestamp, tz::TimeZone};

pub fn now() -> Timestamp {
    Timestamp::now()
}

/// As the player's own clock showed it.
pub fn local_time(time: Timestamp) -> String {
    TimeZone::system().to_datetime(time).strftime("%Y-%m-%d  %H:%M").to_string()
}
