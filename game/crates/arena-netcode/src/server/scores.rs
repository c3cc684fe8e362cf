//! How many matches each person has won this evening.

use online::looks;
use std::collections::VecDeque;

const MOST_NAMES: usize = 256;

/// By name, so that someone who leaves and comes back goes on counting.
#[derive(Default)]
pub(super) struct Wins(VecDeque<(String, u16)>);

impl Wins {
    pub fn of(&self, name: &str) -> u16 {
        let name = looks(name);
        self.0.iter().find(|it| it.0 == name).map_or(0, |it| it.1)
    }

    /// Returns the new count.
    pub fn add(&mut self, name: &str) -> u16 {
        let (wins, name) = (self.of(name).saturating_add(1), looks(name));
        self.0.retain(|it| it.0 != name);
        self.0.push_front((name, wins));
        self.0.truncate(MOST_NAMES);
        wins
    }
}
