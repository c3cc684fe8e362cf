//! The closest look at a level's file: its check, many deals, a short search, and some runs by a bot.

use super::{Rating, block_on};
use crate::escape::{descent, level::prelude::*, solver, solver::Verdict};

/// A run takes far longer than a deal, so the bot plays only the first seeds.
const MOST_BOT_RUNS: u32 = 20;
/// In all of a level's runs together.
const MOST_BOT_CHESTS: u32 = 500;

/// A few seconds of searching.
const SOLVER_BUDGET: u32 = 100_000;

/// What is wrong with the level at `path`, over so many `seeds`. It is an error if the file, or a
/// level that it leads to, cannot be played at all.
pub fn review(runtime: &mut Runtime, path: &Path, seeds: u32) -> Result<Vec<Problem>> {
    let has_errors = |problems: &[Problem]| problems.iter().any(|it| it.is_error);
    let mut level_files = match block_on(Campaign::load(&runtime.assets, Some(path))) {
        Ok(campaign) => campaign.level_files,
        // That names only the first error, and the designer wants them all.
        Err(error) => {
            let problems = check(&mut block_on(runtime.assets.load_scene(path))?, path, seeds);
            return if has_errors(&problems) { Ok(problems) } else { Err(error) };
        }
    };
    let mut own = level_files.remove(0);
    let mut problems = check(own.scene.get_mut(), path, seeds);
    if descent::review::is_of_the_descent(&runtime.assets.data, path) {
        descent::review::review(&runtime.assets.data, &own, Rating::seeds(seeds))?;
    } else if !has_errors(&problems) {
        // The game refuses to start unless the levels that this one leads to can be dealt too.
        for seed in Rating::seeds(seeds) {
            level_files.iter().try_for_each(|later| later.deal(&seed).map(drop))?;
        }
        problems.extend(try_the_solver(&own));
        problems.extend(try_the_bot(runtime, own, seeds)?);
        let fix = "correct the script, or remove it";
        let failures = runtime.take_script_errors().into_iter();
        problems.extend(failures.map(|failure| Problem::error(Handle::NONE, failure.cause, fix)));
    }
    Ok(problems)
}

fn check(scene: &mut Scene, path: &Path, seeds: u32) -> Vec<Problem> {
    let mut check = LevelCheck::of(&mut scene.graph, path);
    check.try_deals(Rating::seeds(seeds));
    check.problems
}

/// For a level without dealt chests.
fn try_the_solver(level: &LevelFile) -> Option<Problem> {
    let (fault, fix) =
        match (solver::solve(&level.plan, SOLVER_BUDGET, |_| true)?.verdict, level.par) {
            (Verdict::Impossible, _) => (
                "a fresh hero cannot win it".into(),
                "change it until Solve in the editor finds a way",
            ),
            (Verdict::Solved(best), Some(par)) if par < best.steps => (
                format!("its Par is {par}, and the shortest win takes {} steps", best.steps),
                "press Solve in the editor",
            ),
            _ => return None,
        };
    Some(Problem::warning(Handle::NONE, fault, fix))
}

fn try_the_bot(runtime: &mut Runtime, level_file: LevelFile, seeds: u32) -> Result<Vec<Problem>> {
    let warning = |fault: String, fix| Problem::warning(Handle::NONE, fault, fix);
    let affordable = MOST_BOT_CHESTS / (level_file.plan.deck.size() as u32).max(1);
    if affordable == 0 {
        let fault = format!("with over {MOST_BOT_CHESTS} chests, the clock was not tried");
        return Ok(vec![warning(fault, "try it with `escape simulate`")]);
    }
    // They know what chests hold, and no other thing that must be got out of the way.
    let is_unknown =
        |it: &&Placed| Prefabs::default().all().iter().all(|(kind, _)| *kind != it.kind);
    let mut scripts = level_file.plan.things.iter().filter(is_unknown).filter_map(Placed::script);
    if level_file.plan.is_a_puzzle()
        || scripts.any(|thing| thing.can_be_cleared() || thing.link().is_some())
    {
        // The bots solve no puzzles. One run still brings out the errors of scripts.
        return Rating::of(runtime, level_file, 1, |_| true).map(|_| Vec::new());
    }
    let runs = seeds.min(MOST_BOT_RUNS).min(affordable);
    let rating = Rating::of(runtime, level_file, runs, |_| true)?;
    let (late, dead) = (rating.timeouts(), rating.deaths());
    let mut warnings = Vec::new();
    if late > 0 {
        let fault = format!("the paced bot ran out of time in {late} of {runs} runs");
        warnings.push(warning(fault, "raise the Level's Clock Seconds"));
    }
    if dead * 2 > runs {
        let fault = format!("the paced bot died in {dead} of {runs} runs");
        warnings.push(warning(fault, "rate the level in the editor to see why"));
    }
    Ok(warnings)
}
