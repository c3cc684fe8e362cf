use crate::{
    arena::records::{Record, Records},
    engine::storage::Merge,
};
use arena_rules::{Team, Ticks};
use jiff::Timestamp;
use std::ops::Range;

fn begun_in(seconds: Range<i64>) -> Records {
    let mut records = Records::default();
    records.matches.extend(seconds.map(|second| Record {
        started: Timestamp::from_second(second).unwrap(),
        team: Team::Sun,
        people: 1,
        ticks: Ticks::ZERO,
        verdict: None,
        score: None,
        replay: format!("{second}.replay"),
    }));
    records
}

#[test]
fn two_long_lists_of_matches_merge_into_one_that_has_each_once_and_the_oldest_first() {
    let mut records = begun_in(20_000..60_000);
    records.merge(&begun_in(0..40_000));
    assert!(records == begun_in(0..60_000));
}
