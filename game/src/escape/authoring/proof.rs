//! Showing that a level can be won: by the solver, or by its designer's own run.

use crate::{
    engine::{files, task::block_on},
    escape::{
        replay::Replay,
        run::prelude::*,
        solver,
        solver::{Solution, USUAL_BUDGET, Verdict},
    },
};
use std::sync::{
    atomic::{AtomicU32, Ordering},
    mpsc,
};

/// A search that goes on in a task, until it ends or this is dropped.
pub struct Proof {
    plan: Plan,
    origin: Origin,
    /// How much of the budget is used.
    spent: Arc<AtomicU32>,
    answers: mpsc::Receiver<Option<Verdict>>,
    /// None until the search has ended.
    pub verdict: Option<Verdict>,
    /// The search gave up, so the verdict is that of the designer's best run, if any.
    pub is_by_play: bool,
}

impl Proof {
    /// Starts on the level as it was checked, or says why not.
    pub fn start(check: &LevelCheck) -> Result<Self, String> {
        let (plan, nodes) = check.sound_plan().ok_or("Mend the errors first.")?;
        if plan.deck.size() > 0 {
            return Err(format!("This level cannot be solved: {}.", solver::DEALT));
        }
        let ((sender, answers), spent) = (mpsc::channel(), Arc::new(AtomicU32::new(0)));
        let (own, progress) = (plan.clone(), Arc::downgrade(&spent));
        Task::blocking(move || {
            let goes_on = |spent| {
                progress.upgrade().inspect(|it| it.store(spent, Ordering::Relaxed)).is_some()
            };
            _ = sender
                .send(solver::solve(&own, USUAL_BUDGET, goes_on).map(|search| search.verdict));
        });
        Ok(Self {
            plan: plan.clone(),
            origin: nodes.origin,
            spent,
            answers,
            verdict: None,
            is_by_play: false,
        })
    }

    /// Whether the level still plays as it did when the search began.
    pub fn holds_for(&self, check: &LevelCheck) -> bool {
        check
            .sound_plan()
            .is_some_and(|(plan, nodes)| *plan == self.plan && nodes.origin.0 == self.origin.0)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.verdict.is_some() {
            1.0
        } else {
            self.spent.load(Ordering::Relaxed) as f32 / USUAL_BUDGET as f32
        }
    }

    /// Says whether the search has just ended.
    pub fn poll(&mut self) -> bool {
        let Ok(verdict) = self.answers.try_recv() else { return false };
        self.verdict = Some(verdict.unwrap_or(Verdict::Unknown));
        self.is_by_play = self.verdict == Some(Verdict::Unknown);
        true
    }

    /// Where the search gave up, takes the best win of this very level among the replays in `folder`.
    /// Says whether that is better than what was known.
    pub fn take_runs(&mut self, folder: &Path, data: &DataDir) -> bool {
        let replays = files::paths_in(folder)
            .filter(|_| self.is_by_play)
            .filter_map(|path| Replay::read(&path).ok());
        let best =
            replays.filter_map(|replay| self.win_in(&replay, data)).min_by_key(|win| win.steps);
        let best = best.filter(|best| self.solution().is_none_or(|known| best.steps < known.steps));
        best.map(|best| self.verdict = Some(Verdict::Solved(best))).is_some()
    }

    fn win_in(&self, replay: &Replay, data: &DataDir) -> Option<Solution> {
        let (recording, plan) = (&replay.recording, &self.plan);
        let setup = &recording.setups[0];
        let is_this_level = setup.fits(plan)
            && (setup.tuning, setup.doors()) == (plan.numbers.tuning, plan.doors.clone());
        if !is_this_level
            || recording.difficulty != Difficulty::Normal
            || recording.legs[0].outcome != Some(Outcome::Cleared)
        {
            return None;
        }
        let mut runtime = Runtime::without_log(data).ok()?;
        let mut run =
            Run::begin(&block_on(replay.course(&runtime.assets, &[])).ok()?, &mut runtime).ok()?;
        let mut win = Solution { ticks: recording.legs[0].ticks, ..Solution::default() };
        let agrees = recording.play(&mut run, &mut runtime, |run| {
            if run.index() == 0 && win.route.len() <= run.steps as usize {
                win.steps = run.steps;
                win.route.push(run.player.hero.cell);
            }
        });
        agrees.ok()?.then_some(win)
    }

    fn solution(&self) -> Option<&Solution> {
        if let Some(Verdict::Solved(solution)) = &self.verdict { Some(solution) } else { None }
    }

    /// The steps of the win, if there is one.
    pub fn par(&self) -> Option<u32> {
        self.solution().map(|solution| solution.steps)
    }

    /// Where the hero goes in the world.
    pub fn route(&self) -> Vec<Vector2<f32>> {
        self.solution()
            .iter()
            .flat_map(|it| &it.route)
            .map(|&cell| self.origin.middle_of(cell))
            .collect()
    }
}

impl std::fmt::Display for Proof {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (&self.verdict, self.is_by_play) {
            (None, _) => write!(formatter, "Searching..."),
            (Some(Verdict::Solved(it)), false) => write!(
                formatter,
                "Solved in {} steps, which is now the par. The route runs from green to orange.",
                it.steps
            ),
            (Some(Verdict::Solved(it)), true) => {
                write!(formatter, "Proved by your run of {} steps, which is now the par.", it.steps)
            }
            (Some(Verdict::Impossible), _) => {
                write!(formatter, "Impossible: every position was tried, and none opens a door.")
            }
            (Some(Verdict::Unknown), _) => write!(
                formatter,
                "Unknown: the search gave up. Press Play and win, and your run is the proof."
            ),
        }
    }
}
