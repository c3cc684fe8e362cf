//! The way in from the command line.

use super::{Shell, Trace};
use crate::{
    Game,
    escape::{Difficulty, RunOptions, daily_seed},
    platform::{DataDir, Language, Result, WindowOptions, host::Host, window},
};
use jiff::Timestamp;
use std::path::PathBuf;

/// How the game starts in its window.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// Goes straight into Escape, past the title screen.
    pub skip_title: bool,
    /// Shows this replay first.
    pub replay: Option<PathBuf>,
    /// Starts with a race against this replay.
    pub ghost: Option<PathBuf>,
    /// For each run of Escape.
    pub run: RunOptions,
    /// A bot plays.
    pub autoplay: bool,
    /// Prints the run's state as it is played.
    pub trace: Trace,
    /// Without one, the settings decide.
    pub language: Option<Language>,
    /// The folder of the player's own files. Without one, the platform's usual places.
    pub user_dir: Option<PathBuf>,
    /// The window itself.
    pub window: WindowOptions,
}

impl Launch {
    /// Nobody is at the keys.
    pub(super) fn is_unattended(&self) -> bool {
        self.autoplay || self.window.frame_times.is_some()
    }

    /// A bot's runs and a designer's trials leave the save and the records alone.
    pub(super) fn is_in_earnest(&self) -> bool {
        !self.is_unattended() && self.run.first_level.is_none()
    }
}

impl RunOptions {
    /// Today's daily run, by the date in UTC.
    pub fn daily() -> Self {
        let seed = Some(daily_seed(Timestamp::now()));
        Self { seed, difficulty: Difficulty::Normal, ..Self::default() }
    }
}

/// Opens the window and plays until it is closed.
pub fn launch(data: &DataDir, launch: Launch) -> Result<()> {
    let mut host = Host::new(data, Game)?;
    let window = launch.window.clone();
    let shell = Shell::new(&mut host, launch)?;
    window::run(host, shell, window)
}
