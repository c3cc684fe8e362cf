use crate::{
    escape::{BotKind, Cause, Difficulty, RunOptions, Tally, seeds_from},
    platform::{DataDir, Result, Ticks, print_json},
};
use dice::Seed;
use indicatif::{ProgressFinish, ProgressIterator};
use serde::Serialize;
use std::{collections::BTreeMap, io::Write};

#[derive(Serialize)]
struct Summary {
    games: u32,
    wins: u32,
    losses: BTreeMap<Cause, u32>,
    /// Of all the games, won or lost.
    median_ticks: Option<Ticks>,
    bot: BotKind,
    difficulty: Difficulty,
    seed: String,
}

/// Lets a bot play `games` runs of Escape, and writes a summary to `output` as a line of JSON.
/// The first run has the seed itself, and the others `SEED-2`, `SEED-3` and so on.
pub fn simulate_escape(
    data: &DataDir,
    options: &RunOptions,
    bot: BotKind,
    games: u32,
    mut output: impl Write,
) -> Result<()> {
    let (mut host, campaign) = super::start(data, options)?;
    let seed = options.seed.clone().unwrap_or_else(Seed::random);
    let mut tally = Tally::default();
    for (seed, game) in seeds_from(seed.clone())
        .zip(1..)
        .take(games as usize)
        .progress_count(games.into())
        .with_finish(ProgressFinish::AndClear)
    {
        tally.play(
            &mut host,
            &campaign,
            &RunOptions { seed: Some(seed), record: options.record_path(game), ..options.clone() },
            bot,
        )?;
    }
    let summary = Summary {
        games,
        wins: tally.wins(),
        median_ticks: tally.median_ticks(),
        losses: tally.losses,
        bot,
        difficulty: options.difficulty,
        seed: seed.to_string(),
    };
    Ok(print_json(&mut output, &summary)?)
}
