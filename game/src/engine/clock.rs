//! The wall clock. Rules count [`Ticks`](super::ticks::Ticks) instead.

use jiff::{Timestamp, tz::TimeZone};

pub fn now() -> Timestamp {
    Timestamp::now()
}

/// As the player's own clock showed it.
pub fn local_time(time: Timestamp) -> String {
    time_in(own_zone(time), time)
}

pub fn local_date(time: Timestamp) -> String {
    own_zone(time).to_datetime(time).date().to_string()
}

/// A browser is asked for the offset at that `time`, so that no table of zones need be fetched.
fn own_zone(_time: Timestamp) -> TimeZone {
    cfg_select! {
        target_family = "wasm" => {
            let seconds = browser::page::seconds_ahead_of_utc(_time.as_millisecond());
            jiff::tz::Offset::from_seconds(seconds).map_or(TimeZone::UTC, TimeZone::fixed)
        }
        _ => TimeZone::system(),
    }
}

fn time_in(zone: TimeZone, time: Timestamp) -> String {
    zone.to_datetime(time).strftime("%Y-%m-%d  %H:%M").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_shown_by_the_clock_of_its_zone() {
        let zone = TimeZone::fixed(jiff::tz::offset(-5));
        assert_eq!(time_in(zone, "2027-03-01T02:30:00Z".parse().unwrap()), "2027-02-28  21:30");
    }
}
