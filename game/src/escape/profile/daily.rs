//! `daily.json`, and what it and the records say of a day's run. Its names are a stored format.

use super::records::Records;
use crate::{
    engine::storage::{Flaw, Merge, Stored, versioned_json},
    escape::{replay::Recording, run::prelude::*},
};
use jiff::{Timestamp, civil::Date};
use std::{cmp::Reverse, io};

const FORMAT: u32 = 1;

/// When the player first acted on each daily seed. The records miss a run that was given up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FirstAttempts {
    first_attempts: BTreeMap<Date, Timestamp>,
}

impl FirstAttempts {
    /// None unless `run` is an attempt at a daily. Any difficulty gives a look at its chests.
    pub fn of(run: &Recording) -> Option<Self> {
        let day =
            day_of_stored_seed(&run.seed).filter(|_| run.custom.is_none() && run.has_play())?;
        Some(Self { first_attempts: [(day, run.started)].into() })
    }

    fn note(&mut self, day: Date, started: Timestamp) {
        let first = self.first_attempts.entry(day).or_insert(started);
        *first = started.min(*first);
    }
}

crate::engine::storage::merged_file!(FirstAttempts, daily);

impl Merge for FirstAttempts {
    fn merge(&mut self, others: &Self) {
        others.first_attempts.iter().for_each(|(&day, &started)| self.note(day, started));
    }
}

impl Stored for FirstAttempts {
    const LIMIT_MB: u64 = 16;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        versioned_json(bytes, FORMAT)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        let file = serde_json::json!({ "format": FORMAT, "first_attempts": self.first_attempts });
        Ok(serde_json::to_vec_pretty(&file)?)
    }
}

/// How a daily run ended. Of one way to play, the better sorts later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    FellInLevel(u32),
    Escaped(Reverse<Ticks>),
    FellOnFloor(u32),
    CameThrough { health: u32 },
}

impl Score {
    pub fn is_a_win(self) -> bool {
        matches!(self, Self::Escaped(_) | Self::CameThrough { .. })
    }
}

/// The player's daily runs of the three rooms, or of the Descent.
#[derive(Clone, Default)]
pub struct Dailies {
    attempts: FirstAttempts,
    /// Those that were played to their end on the day's own terms, each with its start.
    runs: BTreeMap<Date, Vec<(Timestamp, Score)>>,
}

impl Dailies {
    pub fn of_the_rooms(attempts: &FirstAttempts, records: &Records) -> Self {
        let mut dailies = Self { attempts: attempts.clone(), runs: BTreeMap::new() };
        for run in records.runs.iter().filter(|run| run.custom.is_none()) {
            let score =
                run.total().map_or(Score::FellInLevel(run.level_ticks.len() as u32), |time| {
                    Score::Escaped(Reverse(time))
                });
            dailies.add(
                &run.seed,
                run.started,
                Some(score).filter(|_| run.difficulty == Difficulty::Normal),
            );
        }
        dailies
    }

    /// Notes a run, if its `seed` is a day's. Without a `score`, it counts only as an attempt.
    pub fn add(&mut self, seed: &str, started: Timestamp, score: Option<Score>) {
        let Some(day) = day_of_stored_seed(seed) else { return };
        self.attempts.note(day, started);
        self.runs.entry(day).or_default().extend(score.map(|score| (started, score)));
    }

    fn on(&self, day: Date) -> impl Iterator<Item = (Timestamp, Score)> {
        self.runs.get(&day).into_iter().flatten().copied()
    }

    pub fn was_tried(&self, day: Date) -> bool {
        self.attempts.first_attempts.contains_key(&day)
    }

    /// Of the run on `seed` that was `started` then.
    pub fn is_a_first_attempt(&self, seed: &str, started: Timestamp) -> bool {
        day_of_stored_seed(seed).is_some_and(|day| {
            self.first(day).is_some() && self.attempts.first_attempts[&day] == started
        })
    }

    /// None unless it was played to its end.
    pub fn first(&self, day: Date) -> Option<Score> {
        let first = self.attempts.first_attempts.get(&day)?;
        self.on(day).find(|(started, _)| started == first).map(|(_, score)| score)
    }

    pub fn best(&self, day: Date) -> Option<Score> {
        self.on(day).map(|(_, score)| score).max()
    }

    /// Whether a run that began on that very `day` was played to its end.
    pub fn counts(&self, day: Date) -> bool {
        self.on(day).any(|(started, _)| day_at(started) == day)
    }

    pub fn longest_streak(&self) -> u32 {
        let days = Vec::from_iter(self.runs.keys().copied().filter(|&day| self.counts(day)));
        let streaks = days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next));
        streaks.map(|days| days.len() as u32).max().unwrap_or(0)
    }

    /// The days in a row that count, up to `today`. That need not have been played yet.
    pub fn streak(&self, today: Date) -> u32 {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let days = days.skip(usize::from(!self.counts(today)));
        days.take_while(|&day| self.counts(day)).count() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::storage, escape::profile::records::Record};

    fn day(day: i8) -> Date {
        Date::constant(2027, 3, day)
    }

    /// A win in so many `ticks` on the seed of a day in March, which `started` at a day and hour.
    fn run(seed_day: i8, (start_day, hour): (i8, i8), ticks: u32) -> Record {
        Record {
            started: format!("{}T{hour:02}:00:00Z", day(start_day)).parse().unwrap(),
            custom: None,
            edition: None,
            difficulty: Difficulty::Normal,
            seed: format!("DAILY-{}", day(seed_day)),
            course: 0,
            lost_to: None,
            level_ticks: vec![Ticks(ticks)],
            replay: String::new(),
        }
    }

    fn dailies(runs: &[Record]) -> Dailies {
        Dailies::of_the_rooms(&FirstAttempts::default(), &Records { runs: runs.into() })
    }

    #[test]
    fn a_streak_waits_for_today_and_ends_with_a_day_that_was_missed() {
        let played = dailies(&[1, 3, 4, 5].map(|day| run(day, (day, 23), 9)));
        assert_eq!([1, 2, 3, 5, 6, 7].map(|today| played.streak(day(today))), [1, 1, 1, 3, 3, 0]);
        assert_eq!([played.longest_streak(), dailies(&[]).longest_streak()], [3, 0]);
    }

    #[test]
    fn a_day_played_late_early_on_other_levels_or_on_another_difficulty_mends_no_streak() {
        let on_time = run(2, (2, 0), 9);
        let streak = |own| dailies(&[run(1, (1, 9), 9), own, run(3, (3, 9), 9)]).streak(day(3));
        let others = [
            run(2, (3, 0), 9),
            run(2, (1, 23), 9),
            Record { custom: Some("pond.rgs".into()), ..on_time.clone() },
            Record { difficulty: Difficulty::Relaxed, ..on_time.clone() },
        ];
        assert_eq!((streak(on_time), others.map(streak)), (3, [1; 4]));
    }

    #[test]
    fn the_first_attempt_stays_the_first_however_good_the_later_ones() {
        let runs = [run(1, (1, 10), 5), run(1, (1, 9), 7)];
        let played = dailies(&runs);
        assert_eq!(
            [played.first(day(1)), played.best(day(1))],
            [7, 5].map(|ticks| Some(Score::Escaped(Reverse(Ticks(ticks)))))
        );
        assert_eq!(
            runs.map(|run| played.is_a_first_attempt(&run.seed, run.started)),
            [false, true]
        );
    }

    #[test]
    fn the_frozen_file_tells_of_a_first_attempt_that_left_no_record() {
        let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/daily-format-1.json");
        let records = Records { runs: vec![run(1, (1, 9), 7), run(2, (2, 9), 7)] };
        let played = Dailies::of_the_rooms(&storage::read(Path::new(sample)).unwrap(), &records);
        assert_eq!([1, 2].map(|it| played.first(day(it)).is_some()), [true, false]);
        assert_eq!([2, 3, 4].map(|it| played.was_tried(day(it))), [true, true, false]);
    }
}
