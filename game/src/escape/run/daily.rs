//! The daily run: one seed for the whole world, from midnight to midnight UTC.

use dice::Seed;
use jiff::{Timestamp, civil::Date, tz::Offset};

const PREFIX: &str = "DAILY-";

pub fn day_at(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

pub fn daily_seed(day: Date) -> Seed {
    Seed::new(&format!("{PREFIX}{day}"))
}

/// The day whose daily seed this is.
pub fn day_of_seed(seed: &Seed) -> Option<Date> {
    seed.to_string().strip_prefix(PREFIX)?.parse().ok()
}

/// The same for a seed as a record or a replay has it.
pub fn day_of_stored_seed(seed: &str) -> Option<Date> {
    day_of_seed(&Seed::stored(seed))
}

#[cfg(test)]
mod tests {
    use super::{daily_seed, day_at, day_of_seed};
    use dice::Seed;
    use jiff::civil::Date;

    #[test]
    fn the_daily_seed_is_the_same_in_every_time_zone_and_changes_at_midnight_utc() {
        let seed = |time: &str| daily_seed(day_at(time.parse().unwrap()));
        for time in
            ["2027-03-01T00:00:00Z", "2027-02-28T16:00:00-08:00", "2027-03-02T12:59:59+13:00"]
        {
            assert_eq!(seed(time), Seed::new("daily-2027-03-01"), "{time}");
        }
        assert_eq!(seed("2027-02-28T23:59:59Z"), Seed::new("daily-2027-02-28"));
        assert_eq!(day_of_seed(&seed("2027-03-01T10:00:00Z")), Some(Date::constant(2027, 3, 1)));
    }
}
