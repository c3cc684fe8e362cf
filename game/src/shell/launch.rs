//! The way in from the command line.

use super::{
    Shell, Trace, arena,
    duel::{Seats, Way},
    routes::Route,
    starter::Start,
};
use crate::{
    Game,
    arena::{ArenaOptions, OnlineOptions},
    duel::{Chooser, DuelOptions},
    engine::{DataDir, Language, Result, Runtime, window, window::WindowOptions},
    escape::{daily::daily_seed, rules::difficulty::Difficulty, run::RunOptions},
};
use duel_rules::Computer;
use jiff::Timestamp;
use std::path::PathBuf;

/// One of the game's ways to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The main game.
    Escape,
    /// Two fighters and secret choices.
    Duel,
    /// Teams, limited sight, loot and bosses.
    Arena,
}

/// How the game starts in its window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// Goes straight into this mode, past the title screen.
    pub mode: Option<Mode>,
    /// Shows this replay first.
    pub replay: Option<PathBuf>,
    /// Starts with a race against this replay.
    pub ghost: Option<PathBuf>,
    /// For each run of Escape.
    pub run: RunOptions,
    /// For each duel.
    pub duel: DuelOptions,
    /// For each match of Arena, until the lobby says otherwise.
    pub arena: ArenaOptions,
    /// For hosting and joining. With an invite, the game starts by joining.
    pub online: OnlineOptions,
    /// A bot plays.
    pub autoplay: bool,
    /// With `autoplay`: each game that ends is followed by one of the next mode.
    pub tour: bool,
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
    pub(super) fn first_route(&self) -> Route {
        let stand_in = self.is_unattended().then_some(Computer::Search);
        let seats = Seats::new(self.duel.players.map(|player| Chooser(player.0.or(stand_in))));
        if let Some(invite) = &self.online.invite {
            return Route::Arena(arena::Way::Dial(invite.clone(), self.online.password.clone()));
        }
        match (&self.replay, &self.ghost, self.mode) {
            (Some(file), ..) => Route::WatchFile(file.clone()),
            (_, Some(file), _) => Route::RaceFile(file.clone()),
            (.., None) => Route::Title,
            (.., Some(Mode::Escape)) => Route::Start(Start::Main(None)),
            (.., Some(Mode::Arena)) if self.is_unattended() => Route::Arena(arena::Way::Battle),
            (.., Some(Mode::Arena)) => Route::Arena(arena::Way::Lobby),
            _ if self.is_unattended() || self.duel.fighters.is_some() => {
                Route::Duel(Way::Fight(seats, None))
            }
            _ => Route::Duel(Way::select(seats)),
        }
    }

    /// Nobody is at the keys.
    pub(super) fn is_unattended(&self) -> bool {
        self.autoplay || self.window.frame_times.is_some()
    }

    /// Frames are measured in play, so a game that ends makes way for another.
    pub(super) fn repeats_its_mode(&self) -> bool {
        self.window.frame_times.is_some() && !self.tour
    }

    /// A bot's runs and a designer's trials leave the saves and the records alone.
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
    let mut runtime = Runtime::new(data, Game)?;
    let window = launch.window.clone();
    let shell = Shell::new(&mut runtime, launch)?;
    let _speaker = shell.audio.open_speaker();
    window::run(runtime, shell, window)
}
