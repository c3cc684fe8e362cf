//! `escape solve`.

use crate::{
    engine::{json::print_json, task::block_on},
    escape::{
        level::prelude::*,
        solver,
        solver::{Search, Verdict},
    },
};
use indicatif::ProgressBar;
use std::io::Write;

/// Its field names are public.
#[derive(Serialize)]
struct Answer {
    /// None where the search gave up.
    solved: Option<bool>,
    verdict: &'static str,
    moves: Vec<String>,
    steps: Option<u32>,
    ticks: Option<Ticks>,
    positions: u32,
    budget: u32,
}

/// Searches `level` within a `budget` of positions, and writes what it finds to `output` as a line
/// of JSON.
pub fn solve(data: &DataDir, level: &Path, budget: u32, mut output: impl Write) -> Result<()> {
    let runtime = Runtime::new(data)?;
    let LevelFile { plan, .. } = block_on(LevelFile::load(&runtime.assets, level))?;
    let progress = ProgressBar::new(budget.into());
    let search = solver::solve(&plan, budget, |spent| {
        progress.set_position(spent.into());
        true
    });
    progress.finish_and_clear();
    let Search { verdict, positions } = search.ok_or_else(|| Error::file(level, solver::DEALT))?;
    let (solved, verdict, solution) = match verdict {
        Verdict::Solved(solution) => (Some(true), "solved", Some(solution)),
        Verdict::Impossible => (Some(false), "impossible", None),
        Verdict::Unknown => (None, "unknown", None),
    };
    let moves = solution.iter().flat_map(|it| &it.commands).map(Command::to_string).collect();
    let (steps, ticks) = solution.map(|it| (it.steps, it.ticks)).unzip();
    Ok(print_json(
        &mut output,
        &Answer { solved, verdict, moves, steps, ticks, positions, budget },
    )?)
}
