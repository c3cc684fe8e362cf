//! What earns a medal, and `medals.json`: the best that the player has done in each level of each
//! pack. Its names are a stored format.

use crate::{
    engine::storage::{Flaw, Merge, Stored, versioned_json},
    escape::{pack::Manifest, rules::prelude::*},
};
use std::{cmp::Reverse, io};

const FORMAT: u32 = 1;
/// The most seconds for gold, silver and bronze in each of the three rooms.
const ROOM_SECONDS: [[u32; 3]; 3] = [[12, 22, 35], [20, 35, 55], [25, 45, 75]];

/// The better sorts later.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum_macros::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Medal {
    /// For a level that has no par.
    Cleared,
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub fn of(steps: u32, par: Option<u32>) -> Self {
        match par {
            None => Self::Cleared,
            Some(par) if steps <= par => Self::Gold,
            Some(par) if steps <= Self::most_for_silver(par) => Self::Silver,
            Some(_) => Self::Bronze,
        }
    }

    /// The medals of a `room`, the best first, each with the most time that it allows.
    fn times_in(room: usize) -> impl DoubleEndedIterator<Item = (Self, Ticks)> {
        let of = |seconds: &[u32; 3]| {
            [Self::Gold, Self::Silver, Self::Bronze]
                .into_iter()
                .zip(seconds.map(Ticks::from_seconds))
        };
        ROOM_SECONDS.get(room).into_iter().flat_map(of)
    }

    pub fn for_time(room: usize, time: Ticks) -> Option<Self> {
        Self::times_in(room).find(|&(_, most)| time <= most).map(|(medal, _)| medal)
    }

    /// The least medal that `time` has missed, and the time for it.
    pub fn next_after(room: usize, time: Ticks) -> Option<(Self, Ticks)> {
        Self::times_in(room).rfind(|&(_, most)| time > most)
    }

    /// A quarter over par, and room for at least one step aside and back.
    pub fn most_for_silver(par: u32) -> u32 {
        par.saturating_add((par / 4).max(2))
    }

    pub fn icon(self) -> Icon {
        [Icon::Done, Icon::BronzeMedal, Icon::SilverMedal, Icon::GoldMedal][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub medal: Medal,
    pub steps: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Medals {
    /// By the pack's [key](Manifest::key), and then by the level's name.
    packs: BTreeMap<String, BTreeMap<String, Best>>,
}

impl Medals {
    /// One win, in the level of that `index`.
    pub fn of(pack: &Manifest, index: usize, best: Best) -> Self {
        Self { packs: [(pack.key(), [(user_text::fold(&pack.levels[index]), best)].into())].into() }
    }

    pub fn is_empty(&self) -> bool {
        self.packs.is_empty()
    }

    /// For each of the pack's levels.
    pub fn in_pack(&self, pack: &Manifest) -> Vec<Option<Best>> {
        let won = self.packs.get(&pack.key());
        pack.levels.iter().map(|name| won?.get(&user_text::fold(name)).copied()).collect()
    }
}

crate::engine::storage::merged_file!(Medals, medals);

impl Merge for Medals {
    fn merge(&mut self, others: &Self) {
        for (pack, levels) in &others.packs {
            for (level, &new) in levels {
                let own =
                    self.packs.entry(pack.clone()).or_default().entry(level.clone()).or_insert(new);
                *own = std::cmp::max_by_key(*own, new, |it| (it.medal, Reverse(it.steps)));
            }
        }
    }
}

impl Stored for Medals {
    const LIMIT_MB: u64 = 16;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        versioned_json(bytes, FORMAT)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        Ok(serde_json::to_vec_pretty(
            &serde_json::json!({ "format": FORMAT, "packs": self.packs }),
        )?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_medals_time_earns_it_and_one_tick_more_earns_the_next_lower() {
        let (gold, silver, bronze) = (Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Bronze));
        for (room, seconds) in ROOM_SECONDS.into_iter().enumerate() {
            let times = seconds.map(Ticks::from_seconds);
            assert_eq!(times.map(|time| Medal::for_time(room, time)), [gold, silver, bronze]);
            let late = times.map(|time| time + Ticks(1));
            assert_eq!(late.map(|time| Medal::for_time(room, time)), [silver, bronze, None]);
            let next = late.map(|time| Medal::next_after(room, time).unwrap());
            assert_eq!(
                (next.map(|it| Some(it.0)), next.map(|it| it.1)),
                ([gold, silver, bronze], times)
            );
            assert_eq!(Medal::next_after(room, times[0]), None);
        }
        assert_eq!(Medal::for_time(3, Ticks(1)), None);
    }
}
