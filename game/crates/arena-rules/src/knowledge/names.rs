//! Gives ids to what comes into a team's sight.

use crate::{prelude::*, world::Serial};

/// A thing, in one of the forms that it can take for a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub serial: Serial,
    pub form: u8,
}

impl From<Serial> for Key {
    fn from(serial: Serial) -> Self {
        Self { serial, form: 0 }
    }
}

/// Each team counts for itself, on from the `last` id that it gave.
fn next_id(last: &mut Id) -> Id {
    last.0 = last.0.wrapping_add(1);
    *last
}

/// The things of one sort that were in the last view, by key.
#[derive(Clone, Debug, Default)]
pub struct Ids(Vec<(Key, Id)>);

impl Ids {
    pub fn id(&self, key: Key) -> Option<Id> {
        self.find(key).ok().map(|place| self.0[place].1)
    }

    pub fn id_or_new(&mut self, key: Key, last: &mut Id) -> Id {
        match self.find(key) {
            Ok(place) => self.0[place].1,
            Err(place) => self.0.insert_mut(place, (key, next_id(last))).1,
        }
    }

    fn find(&self, key: Key) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |&(key, _)| key)
    }

    /// Names what is `seen` now, forgets the rest, and lists it by id. A `T` must be ordered by
    /// its id first.
    pub fn assign<T: Ord + Copy>(
        &mut self,
        mut seen: Vec<(Key, T)>,
        last: &mut Id,
        id: impl Fn(&mut T) -> &mut Id,
    ) -> Vec<T> {
        const NEW: Id = Id(u32::MAX);
        for (key, thing) in &mut seen {
            *id(thing) = self.id(*key).unwrap_or(NEW);
        }
        seen.sort_unstable_by_key(|&(_, thing)| thing);
        self.0.clear();
        for (key, thing) in &mut seen {
            if *id(thing) == NEW {
                *id(thing) = next_id(last);
            }
            self.0.push((*key, *id(thing)));
        }
        self.0.sort_unstable();
        seen.iter().map(|&(_, thing)| thing).collect()
    }
}
