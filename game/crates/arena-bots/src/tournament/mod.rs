//! Many matches among bots, to measure a tuning or a skill.

mod summary;
mod usage;

pub use summary::Summary;
pub use usage::Used;

use crate::{Match, Skill};
use arena_rules::{BadSettings, Settings, Ticks, Tuning, Verdict};
use dice::Seed;
use std::{
    num::NonZero,
    panic::resume_unwind,
    sync::atomic::{AtomicU64, Ordering},
    thread,
};
use usage::Usage;

/// A match that lasts this long counts as unfinished.
const LONGEST: Ticks = Ticks::seconds(30 * 60);

/// Numbered matches on the same terms, each with a map and dice of its own.
#[derive(Clone, Debug)]
pub struct Tournament {
    /// How many matches.
    pub games: u32,
    /// Its map seed is not used.
    pub settings: Settings,
    /// By team. If there are fewer than teams they repeat, and with none all are regular.
    pub skills: Vec<Skill>,
    /// Match `n`, counted from 1, takes its map and its dice from `seed.numbered(n)`.
    pub seed: Seed,
}

/// How one match went.
struct Record {
    verdict: Option<Verdict>,
    length: Ticks,
    usage: Usage,
}

impl Tournament {
    /// Plays on all cores, and calls `progress` after each match. The summary does not depend on
    /// the number of cores. A match is given up after 30 minutes.
    pub fn play(
        &self,
        tuning: &Tuning,
        progress: impl Fn() + Sync,
    ) -> Result<Summary, BadSettings> {
        let taken = AtomicU64::new(0);
        let next = || u32::try_from(taken.fetch_add(1, Ordering::Relaxed) + 1).ok();
        let work = || -> Result<Vec<Record>, BadSettings> {
            let numbers = std::iter::from_fn(next).take_while(|&number| number <= self.games);
            numbers.map(|number| self.play_one(tuning, number).inspect(|_| progress())).collect()
        };
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let records = thread::scope(|scope| {
            let others: Vec<_> = (1..cores).map(|_| scope.spawn(work)).collect();
            let mut records = work()?;
            for other in others {
                records.extend(other.join().unwrap_or_else(|panic| resume_unwind(panic))?);
            }
            Ok(records)
        })?;
        Ok(Summary::of(&records, self.settings.teams.len()))
    }

    fn play_one(&self, tuning: &Tuning, number: u32) -> Result<Record, BadSettings> {
        let seed = self.seed.numbered(number);
        let settings = Settings { map_seed: seed.to_string(), ..self.settings.clone() };
        let skills = self.skills.iter().copied().cycle().chain(std::iter::repeat(Skill::Regular));
        let teams = settings.teams.iter().zip(skills);
        let bots: Vec<_> =
            teams.flat_map(|(seats, skill)| vec![Some(skill); seats.len()]).collect();

        let mut game = Match::new(tuning, &settings, &bots, &seed)?;
        let mut usage = Usage::default();
        while game.outcome().is_none() && game.now() < LONGEST {
            game.tick(&[]);
            game.fresh_views().for_each(|view| usage.note(view));
        }
        let verdict = game.outcome().map(|outcome| outcome.verdict);
        Ok(Record { verdict, length: game.now(), usage })
    }
}
