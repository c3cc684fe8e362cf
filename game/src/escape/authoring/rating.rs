//! How the paced bot fares in one level, starting it fresh.

use crate::{
    engine::{assets::scene_file::encode_scene, task::block_on},
    escape::{
        bot::{BotKind, tally::*},
        run::prelude::*,
    },
};
use std::{fmt, sync::mpsc};

/// The results of the runs so far.
#[derive(Clone, Debug)]
pub struct Rating {
    tally: Tally,
    clock: Ticks,
}

impl Rating {
    /// Rates a copy of `scene`, whose file is `path`, in a task and an engine of its own. The
    /// rating so far arrives after each of `games` runs. Dropping the receiver stops the work.
    pub fn in_background(
        data: &DataDir,
        scene: &mut Scene,
        path: &Path,
        games: u32,
    ) -> mpsc::Receiver<Result<Self>> {
        let (data, path, text) = (data.clone(), PathBuf::from(path), encode_scene(scene));
        let (sender, ratings) = mpsc::channel();
        Task::blocking(move || {
            let rate = || {
                let mut runtime = Runtime::without_log(&data)?;
                let text = text.map_err(|error| Error::file(&path, error))?;
                let scene = block_on(runtime.assets.decode_scene(text.as_bytes(), &path))?;
                let level_file = LevelFile::new(&path, scene)?;
                Self::of(&mut runtime, level_file, games, |rating| {
                    sender.send(Ok(rating.clone())).is_ok()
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

    /// It stops early once `goes_on` says so.
    pub fn of(
        runtime: &mut Runtime,
        level_file: LevelFile,
        games: u32,
        mut goes_on: impl FnMut(&Self) -> bool,
    ) -> Result<Self> {
        let clock = Ticks::from_seconds(level_file.plan.numbers.tuning.clock_seconds);
        let mut rating = Self { tally: Tally::default(), clock };
        let routes = Routes(vec![vec![None; level_file.plan.doors.len()]]);
        let campaign = Arc::new(Campaign::new(vec![level_file], routes));
        for seed in Self::seeds(games) {
            let course = Course::deal(&campaign, Some(seed), Difficulty::Normal)?;
            rating.tally.play(&course, BotKind::Paced, runtime)?;
            if !goes_on(&rating) {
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
        self.tally.losses[&Cause::TIME]
    }
}

/// Three lines: the wins, the time used, and the causes of the losses.
impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { tally, clock } = self;
        let time = |ticks: Option<Ticks>| ticks.unwrap_or_default().on_a_clock();
        let (wins, games) = (tally.wins(), tally.games());
        writeln!(formatter, "Won {wins} of {games} runs ({}%).", wins * 100 / games.max(1))?;
        let (typical, longest) = (time(tally.median_ticks()), time(tally.longest()));
        let limit = match *clock {
            Ticks::ZERO => "with no clock".into(),
            clock => format!("of {}", clock.on_a_clock()),
        };
        writeln!(formatter, "Time: {typical} typical, {longest} at most, {limit}.")?;
        let losses: Vec<_> =
            tally.losses.iter().map(|(cause, count)| format!("{cause} {count}")).collect();
        write!(formatter, "Lost to: {}.", losses.join(", "))
    }
}
