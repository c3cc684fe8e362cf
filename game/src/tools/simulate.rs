use crate::{
    escape::{Bot, BotKind, Cause, Difficulty, Run, RunOptions},
    platform::{DataDir, Result, Ticks, print_json},
};
use dice::Seed;
use indicatif::ProgressBar;
use serde::Serialize;
use std::{collections::BTreeMap, io::Write};
use strum::IntoEnumIterator;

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
    let mut losses: BTreeMap<_, _> = Cause::iter().map(|cause| (cause, 0)).collect();
    let mut lengths = Vec::new();
    let progress = ProgressBar::new(games.into());
    for game in 1..=games {
        let seed = if game == 1 { seed.clone() } else { Seed::new(&format!("{seed}-{game}")) };
        let options = RunOptions { seed: Some(seed), ..options.clone() };
        let mut run = Run::deal(&campaign, &options)?.begin(&mut host)?;
        if let Some(cause) = Bot::new(bot).play(&mut run, &mut host)? {
            *losses.entry(cause).or_default() += 1;
        }
        lengths.push(run.ticks);
        run.close(&mut host);
        progress.inc(1);
    }
    progress.finish_and_clear();
    lengths.sort();
    let summary = Summary {
        games,
        wins: games - losses.values().sum::<u32>(),
        losses,
        median_ticks: lengths.get(lengths.len() / 2).copied(),
        bot,
        difficulty: options.difficulty,
        seed: seed.to_string(),
    };
    Ok(print_json(&mut output, &summary)?)
}
