use super::sample;
use crate::{
    duel::{ladder::Progress, records::*},
    engine::storage::Merge,
};
use duel_rules::{Outcome, Seat};
use jiff::Timestamp;

/// Wins on the ladder, each given by the second that it began in and by its rung.
fn wins(duels: impl IntoIterator<Item = (i64, usize)>) -> Records {
    let won =
        Record { outcome: Outcome::Won(Seat::One), ..Record::of(&sample(), Seat::One).unwrap() };
    let mut records = Records::default();
    records.duels.extend(duels.into_iter().map(|(second, rung)| Record {
        started: Timestamp::from_second(second).unwrap(),
        rung: Some(rung),
        ..won.clone()
    }));
    records
}

#[test]
fn importing_an_older_climb_does_not_take_the_ladder_back() {
    let mut records = wins([(10, 0), (11, 1), (12, 2)]);
    records.merge(&wins([(1, 0), (2, 1)]));
    assert_eq!(Progress::of(&records.duels).rung, 3);
}

#[test]
fn a_duel_that_is_played_after_the_clock_was_set_back_still_climbs_the_ladder() {
    let mut records = wins([(10, 0), (11, 1)]);
    records.merge(&wins([(1, 2)]));
    assert_eq!(Progress::of(&records.duels).rung, 3);
}

#[test]
fn two_long_lists_of_duels_merge_into_one_that_has_each_once() {
    let of = |seconds: std::ops::Range<i64>| wins(seconds.map(|second| (second, 0)));
    let mut records = of(20_000..60_000);
    records.merge(&of(0..40_000));
    assert!(records == of(0..60_000));
}
