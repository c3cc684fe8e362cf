//! `journal.json`: the badges, what has been met, and each run of the Descent. Its names are a stored
//! format. The statistics are sums over those runs, so two copies of the game count none twice.

mod badges;
mod entry;

use super::daily::*;
use crate::{
    engine::storage::{Flaw, Merge, Stored, versioned_json},
    escape::descent::{lessons::Lesson, prelude::*, replay::End},
};
pub use badges::{Badge, Standing};
pub use entry::Descent;
use jiff::Timestamp;
use std::io;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    /// Each with when it was first earned.
    pub badges: BTreeMap<Badge, Timestamp>,
    pub monsters: BTreeSet<Species>,
    /// Those that were offered.
    pub boons: BTreeSet<Boon>,
    pub lessons: BTreeSet<Lesson>,
    /// In the order that they began.
    pub descents: Vec<Descent>,
}

impl Journal {
    pub fn wins(&self) -> impl Iterator<Item = &Descent> {
        self.descents.iter().filter(|run| run.end == Some(End::Won))
    }

    pub fn finished(&self) -> impl Iterator<Item = &Descent> {
        self.descents.iter().filter(|run| run.end.is_some())
    }

    /// Over all runs.
    pub fn sum(&self, count: impl Fn(&Descent) -> u32) -> u32 {
        self.descents.iter().map(count).fold(0, u32::saturating_add)
    }

    /// A win opens the rank above its own.
    pub fn highest_open_rank(&self) -> Rank {
        self.wins().map(|run| run.rank.next()).max().unwrap_or_default()
    }

    pub fn is_open(&self, hero: HeroKind) -> bool {
        Badge::that_opens(hero).is_none_or(|badge| self.badges.contains_key(&badge))
    }

    pub fn dailies(&self) -> Dailies {
        let mut dailies = Dailies::default();
        for run in &self.descents {
            let is_the_days_own = (run.hero, run.rank) == Default::default();
            let score = run.end.filter(|_| is_the_days_own).map(|end| match end {
                End::Won => Score::CameThrough { health: run.health },
                End::Lost(_) => Score::FellOnFloor(run.floor),
            });
            dailies.add(&run.seed, run.started, score);
        }
        dailies
    }
}

crate::engine::storage::merged_file!(Journal, journal);

impl Merge for Journal {
    fn merge(&mut self, others: &Self) {
        for (&badge, &earned) in &others.badges {
            self.badges.entry(badge).and_modify(|own| *own = earned.min(*own)).or_insert(earned);
        }
        self.monsters.extend(&others.monsters);
        self.boons.extend(&others.boons);
        self.lessons.extend(&others.lessons);
        // Two copies of the game that go on from one save make two runs with one start.
        let mut by_start = BTreeMap::<Timestamp, Vec<Descent>>::new();
        for run in self.descents.drain(..) {
            by_start.entry(run.started).or_default().push(run);
        }
        for run in &others.descents {
            let known = by_start.entry(run.started).or_default();
            if !known.iter().any(|own| own.covers(run)) {
                known.retain(|own| !run.covers(own));
                known.push(run.clone());
            }
        }
        self.descents.extend(by_start.into_values().flatten());
    }
}

impl Stored for Journal {
    const LIMIT_MB: u64 = 64;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        versioned_json(bytes, FORMAT)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        #[derive(Serialize)]
        struct File<'a> {
            format: u32,
            #[serde(flatten)]
            journal: &'a Journal,
        }
        Ok(serde_json::to_vec_pretty(&File { format: FORMAT, journal: self })?)
    }
}
