//! Many matches among bots, to measure a tuning or a skill.

mod usage;
mod win_rates;

use crate::{Match, Skill};
use arena_rules::{BadSettings, Settings, Ticks, Tuning, Verdict, WeaponKind};
use dice::Seed;
use serde::Serialize;
use usage::Usage;
pub use usage::Used;
use win_rates::Gears;
pub use win_rates::{Rate, WinRates};

/// A match that lasts this long counts as unfinished.
const LONGEST: Ticks = Ticks::from_seconds(30 * 60);

/// Numbered matches on the same terms, each with a map and dice of its own.
#[derive(Clone, Debug)]
pub struct Tournament {
    /// Its map seed is not used.
    pub settings: Settings,
    /// By team. If there are fewer than teams they repeat, and with none all are regular.
    pub skills: Vec<Skill>,
    /// Match `n`, counted from 1, takes its map and its dice from `seed.numbered(n)`.
    pub seed: Seed,
    /// Each seat starts with a weapon that is drawn for it, so that the weapons can be compared.
    pub draws_weapons: bool,
}

/// How one match went.
pub struct Record {
    verdict: Option<Verdict>,
    length: Ticks,
    usage: Usage,
    gears: Gears,
}

/// How the matches of a tournament ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// How many were played.
    pub games: u32,
    /// By team.
    pub wins: Vec<u32>,
    /// The last teams fell together.
    pub draws: u32,
    /// Won by the last hit on the Stag.
    pub by_boss: u32,
    /// Won by the last team standing.
    pub by_elimination: u32,
    /// Given up after 30 minutes.
    pub unfinished: u32,
    /// Of all matches, the unfinished too.
    pub median_ticks: u32,
    /// Likewise.
    pub longest_ticks: u32,
    /// In how many of them each thing was used.
    pub used: Used,
    /// How those who had each thing did.
    pub win_rates: WinRates,
}

impl Tournament {
    /// What those matches come to, in whatever order they were played.
    pub fn summary(&self, records: &[Record]) -> Summary {
        let mut lengths: Vec<_> = records.iter().map(|record| record.length.0).collect();
        lengths.sort_unstable();
        let length = |rank: usize| lengths.get(rank).copied().unwrap_or(0);
        let last = lengths.len().saturating_sub(1);
        let verdicts = || records.iter().filter_map(|record| record.verdict);
        let wins = |team| verdicts().filter(|it| it.winner() == Some(team)).count() as u32;
        let count = |is_it: fn(&Verdict) -> bool| verdicts().filter(is_it).count() as u32;
        Summary {
            games: records.len() as u32,
            wins: self.settings.playing_teams().map(wins).collect(),
            draws: count(|it| matches!(it, Verdict::Draw)),
            by_boss: count(|it| matches!(it, Verdict::Boss(_))),
            by_elimination: count(|it| matches!(it, Verdict::Elimination(_))),
            unfinished: (records.len() - verdicts().count()) as u32,
            median_ticks: length(last / 2).midpoint(length(last.div_ceil(2))),
            longest_ticks: length(last),
            used: Used::of(records.iter().map(|record| &record.usage)),
            win_rates: WinRates::of(
                records
                    .iter()
                    .map(|record| (&record.gears, record.verdict.and_then(Verdict::winner))),
            ),
        }
    }

    /// Plays the match of that `number`. It is given up after 30 minutes.
    pub fn play(&self, tuning: &Tuning, number: u32) -> Result<Record, BadSettings> {
        let seed = self.seed.numbered(number);
        let (mut settings, mut dice) = (
            Settings { map_seed: seed.to_string(), ..self.settings.clone() },
            seed.dice("starting weapons"),
        );
        for weapon in settings.teams.iter_mut().flatten().filter(|_| self.draws_weapons) {
            *weapon = WeaponKind::ALL[dice.index(WeaponKind::ALL.len())];
        }
        let skills = self.skills.iter().copied().cycle().chain(std::iter::repeat(Skill::Regular));
        let teams = settings.teams.iter().zip(skills);
        let bots: Vec<_> =
            teams.flat_map(|(seats, skill)| vec![Some(skill); seats.len()]).collect();

        let mut game = Match::new(tuning, &settings, &bots, &seed)?;
        let (mut usage, mut gears) = (Usage::default(), Gears::new(&settings));
        while game.outcome().is_none() && game.now() < LONGEST {
            game.tick(&[]);
            let fresh = game.views.iter().filter(|view| view.tick == game.now());
            for view in fresh {
                usage.note(view);
                gears.note(view);
            }
        }
        let verdict = game.outcome().map(|outcome| outcome.verdict);
        Ok(Record { verdict, length: game.now(), usage, gears })
    }
}
