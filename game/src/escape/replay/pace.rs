//! How a hero stands against a ghost. Their ways may differ, so they are compared at each key and at
//! the door.

use super::Track;
use crate::escape::run::prelude::*;

/// The times at which the two came equally far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gap {
    pub own: Ticks,
    pub ghosts: Ticks,
}

impl Gap {
    /// In ticks. It is negative for a hero who is ahead.
    pub fn lag(self) -> i64 {
        i64::from(self.own.0) - i64::from(self.ghosts.0)
    }
}

/// When the hero first held one key, two keys, and so on, in the present level.
#[derive(Debug)]
pub struct Pace(Vec<Option<Ticks>>);

impl Pace {
    /// For a hero who found so many `keys` at unknown times.
    pub fn new(keys: u32) -> Self {
        Self(vec![None; keys as usize])
    }

    pub fn note(&mut self, keys: u32, now: Ticks) {
        self.0.resize(self.0.len().max(keys as usize), Some(now));
    }

    /// At the last point that both have passed, unless the hero is already later than that for the next.
    pub fn gap_to(&self, ghost: &Track, now: Ticks, is_out: bool) -> Gap {
        let from_now = |ghosts| Gap { own: now, ghosts };
        if let Some(finish) = ghost.finish.filter(|_| is_out) {
            return from_now(finish);
        }
        let mut passed = self.0.iter().zip(&ghost.keys).rev();
        let last = passed.find_map(|(&own, &ghosts)| Some(Gap { own: own?, ghosts }));
        let next = ghost.keys.get(self.0.len()).copied().or(ghost.finish).map(from_now);
        let last = last.unwrap_or_default();
        next.filter(|next| next.lag() > last.lag()).unwrap_or(last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lag at `now` of a hero who found keys at these times, behind a ghost who found them at 100
    /// and 300.
    fn lag(keys: &[u32], now: u32, finish: Option<u32>, is_out: bool) -> i64 {
        let mut ghost = Track::default();
        (ghost.keys, ghost.finish) = (vec![Ticks(100), Ticks(300)], finish.map(Ticks));
        let mut pace = Pace::new(0);
        (1..).zip(keys).for_each(|(count, &time)| pace.note(count, Ticks(time)));
        // A locked gate takes them, which is no step back.
        pace.note(0, Ticks(now));
        pace.gap_to(&ghost, Ticks(now), is_out).lag()
    }

    #[test]
    fn the_gap_is_that_at_the_last_key_and_grows_once_the_next_is_overdue() {
        let racing = |keys, now| lag(keys, now, Some(400), false);
        assert_eq!([50, 100, 130].map(|now| racing(&[], now)), [0, 0, 30]);
        assert_eq!([60, 260, 280, 310].map(|now| racing(&[60], now)), [-40, -40, -20, 10]);
        assert_eq!([150, 350, 360].map(|now| racing(&[150], now)), [50, 50, 60]);
        assert_eq!([290, 450].map(|now| racing(&[150, 290], now)), [-10, 50]);
    }

    #[test]
    fn at_the_door_only_the_whole_times_count() {
        assert_eq!(lag(&[150, 380], 390, Some(400), true), -10);
    }

    #[test]
    fn the_gap_to_a_ghost_that_fell_stays_as_it_was_at_its_last_key() {
        assert_eq!([false, true].map(|is_out| lag(&[90, 280, 500], 900, None, is_out)), [-20; 2]);
    }
}
