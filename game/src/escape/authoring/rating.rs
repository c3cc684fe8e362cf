//! How the paced bot fares in one level, starting it fresh.

use crate::{
    Game,
    engine::{
        DataDir, Error, Result, Runtime, Ticks,
        assets::scene_file::{decode_scene, encode_scene},
    },
    escape::{
        bot::{
            BotKind,
            tally::{Tally, seeds_from},
        },
        level::campaign::{Campaign, LevelFile},
        rules::event::Cause,
        run::RunOptions,
    },
};
use dice::Seed;
use fyrox::scene::Scene;
use std::{
    fmt,
    ops::ControlFlow,
    path::{Path, PathBuf},
    rc::Rc,
    sync::{mpsc, mpsc::Receiver},
    thread,
};

/// The results of the runs so far.
#[derive(Clone, Debug)]
pub struct Rating {
    tally: Tally,
    clock: Ticks,
}

impl Rating {
    /// Rates a copy of `scene`, whose file is `path`, on a thread and an engine of its own. The
    /// rating so far arrives after each of `games` runs. Dropping the receiver stops the work.
    pub fn in_background(
        data: &DataDir,
        scene: &mut Scene,
        path: &Path,
        games: u32,
    ) -> Receiver<Result<Self>> {
        let (data, path, text) = (data.clone(), PathBuf::from(path), encode_scene(scene));
        let (sender, ratings) = mpsc::channel();
        thread::spawn(move || {
            let rate = || {
                let mut runtime = Runtime::without_log(&data, Game)?;
                let text = text.map_err(|error| error.to_string());
                let scene = text.and_then(|text| decode_scene(&runtime.engine, text.as_bytes()));
                let level_file = LevelFile::new(
                    path.clone(),
                    scene.map_err(|cause| Error::file(&path, cause))?,
                )?;
                Self::of(&mut runtime, level_file, games, |rating| {
                    match sender.send(Ok(rating.clone())) {
                        Ok(()) => ControlFlow::Continue(()),
                        Err(_) => ControlFlow::Break(()),
                    }
                })
            };
            if let Err(error) = rate() {
                let _ = sender.send(Err(error));
            }
        });
        ratings
    }

    /// The seeds that levels are checked and rated with: the same each time, so that ratings compare.
    pub fn seeds(count: u32) -> impl Iterator<Item = Seed> {
        seeds_from(Seed::new("check")).take(count as usize)
    }

    pub fn of(
        runtime: &mut Runtime,
        level_file: LevelFile,
        games: u32,
        mut progress: impl FnMut(&Self) -> ControlFlow<()>,
    ) -> Result<Self> {
        let mut rating = Self {
            tally: Tally::default(),
            clock: Ticks::from_seconds(*level_file.level().clock_seconds),
        };
        let campaign = Rc::new(Campaign::from(level_file));
        for seed in Self::seeds(games) {
            let options = RunOptions { seed: Some(seed), ..RunOptions::default() };
            rating.tally.play(runtime, &campaign, &options, BotKind::Paced)?;
            if progress(&rating).is_break() {
                break;
            }
        }
        Ok(rating)
    }

    /// How many runs have been played.
    pub fn games(&self) -> u32 {
        self.tally.games()
    }

    pub fn deaths(&self) -> u32 {
        self.games() - self.tally.wins() - self.timeouts()
    }

    pub fn timeouts(&self) -> u32 {
        self.tally.losses[&Cause::Time]
    }
}

/// Three lines: the wins, the time used, and the causes of the losses.
impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { tally, clock } = self;
        let time = |ticks: Option<Ticks>| ticks.unwrap_or_default().on_a_clock();
        writeln!(
            formatter,
            "Won {} of {} runs ({}%).",
            tally.wins(),
            tally.games(),
            tally.wins() * 100 / tally.games().max(1)
        )?;
        writeln!(
            formatter,
            "Time: {} typical, {} at most, of {}.",
            time(tally.median_ticks()),
            time(tally.longest()),
            clock.on_a_clock()
        )?;
        let losses: Vec<_> =
            tally.losses.iter().map(|(cause, count)| format!("{cause} {count}")).collect();
        write!(formatter, "Lost to: {}.", losses.join(", "))
    }
}
