//! `escape simulate arena`.

use crate::{
    arena::{ArenaOptions, Skill, Terms, load_tuning},
    platform::{DataDir, Result, print_json},
};
use arena_bots::{Summary, Tournament};
use dice::Seed;
use indicatif::ProgressBar;
use serde::Serialize;
use std::io::Write;

#[derive(Serialize)]
struct Results {
    #[serde(flatten)]
    summary: Summary,
    skills: Vec<Skill>,
    seed: String,
}

/// Lets bots play `games` matches on the lobby's usual terms, each on a map of its own. Writes a
/// summary to `output` as a line of JSON.
pub fn simulate_arena(
    data: &DataDir,
    options: &ArenaOptions,
    games: u32,
    mut output: impl Write,
) -> Result<()> {
    let (tuning, Terms { settings, skills, .. }) = (load_tuning(data)?, Terms::new(options));
    let skills = Vec::from_iter(skills.into_iter().take(settings.teams.len()));
    let seed = options.seed.clone().unwrap_or_else(Seed::random);
    let tournament = Tournament { games, settings, skills: skills.clone(), seed: seed.clone() };
    let progress = ProgressBar::new(games.into());
    let summary = tournament.play(&tuning, || progress.inc(1))?;
    progress.finish_and_clear();
    Ok(print_json(&mut output, &Results { summary, skills, seed: seed.to_string() })?)
}
