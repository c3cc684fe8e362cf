//! Many matches among bots, to measure a tuning or a skill.

mod summary;
mod usage;

use crate::{Match, Skill};
use arena_rules::{BadSettings, Settings, Ticks, Tuning, Verdict};
use dice::Seed;
pub use summary::Summary;
use usage::Usage;
pub use usage::Used;

/// A match that lasts this long counts as unfinished.
const LONGEST: Ticks = Ticks::seconds(30 * 60);

/// Numbered matches on the same terms, each with a map and dice of its own.
#[derive(Clone, Debug)]
pub struct Tournament {
    /// Its map seed is not used.
    pub settings: Settings,
    /// By team. If there are fewer than teams they repeat, and with none all are regular.
    pub skills: Vec<Skill>,
    /// Match `n`, counted from 1, takes its map and its dice from `seed.numbered(n)`.
    pub seed: Seed,
}

/// How one match went.
pub struct Record {
    verdict: Option<Verdict>,
    length: Ticks,
    usage: Usage,
}

impl Tournament {
    /// What those matches come to, in whatever order they were played.
    pub fn summary(&self, records: &[Record]) -> Summary {
        Summary::of(records, self.settings.teams.len())
    }

    /// Plays the match of that `number`. It is given up after 30 minutes.
    pub fn play(&self, tuning: &Tuning, number: u32) -> Result<Record, BadSettings> {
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
