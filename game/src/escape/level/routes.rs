//! Where the doors of a run's levels lead.

use crate::escape::rules::prelude::*;

/// For each level, and each of its doors in reading order: the index of the level behind it. None
/// ends the run. A door leads only to a later level, so every run ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Routes(pub Vec<Vec<Option<usize>>>);

impl Routes {
    /// So many `levels` with one door each, one after another.
    pub fn chain(levels: usize) -> Self {
        Self((1..=levels).map(|next| vec![Some(next).filter(|&next| next < levels)]).collect())
    }

    pub fn behind(&self, level: usize, door: usize) -> Option<usize> {
        *self.0.get(level)?.get(door)?
    }

    /// The first level, and then the one behind each of these `doors` in turn.
    pub fn follow(&self, doors: impl IntoIterator<Item = usize>) -> impl Iterator<Item = usize> {
        let onward = doors.into_iter().scan(0, |level, door| {
            *level = self.behind(*level, door)?;
            Some(*level)
        });
        [0].into_iter().chain(onward)
    }

    /// The most levels that can come after `level`.
    pub fn most_after(&self, level: usize) -> usize {
        let mut most = vec![0; self.0.len()];
        for (index, doors) in self.0.iter().enumerate().rev() {
            most[index] = doors.iter().flatten().map(|&next| most[next] + 1).max().unwrap_or(0);
        }
        most[level]
    }

    /// Whether it fits levels with so many `doors`.
    pub fn fits(&self, doors: impl Iterator<Item = usize>) -> bool {
        let leads_on = |(level, doors): (usize, &Vec<Option<usize>>)| {
            doors.iter().flatten().all(|next| (level + 1..self.0.len()).contains(next))
        };
        self.0.iter().map(Vec::len).eq(doors) && self.0.iter().enumerate().all(leads_on)
    }
}
