//! The way in from the command line.

use super::App;
use crate::{
    arena::{
        options::{ArenaOptions, OnlineOptions},
        screens::ArenaMode,
    },
    duel::{options::DuelOptions, screens::DuelMode},
    engine::{storage::Folders, task::block_on, text::Language, window, window::WindowOptions},
    escape::{run::RunOptions, screens::EscapeMode},
    ui::{
        mode::{Modes, race_replay, watch_replay},
        prelude::*,
        screen::{PlayOptions, Trace},
    },
};

/// One of the game's ways to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeId {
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
    pub mode: Option<ModeId>,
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
    pub(super) fn play_options(&self) -> PlayOptions {
        let Self { autoplay, tour, trace, .. } = *self;
        PlayOptions { autoplay, tour, trace, measures_frames: self.window.frame_times.is_some() }
    }

    /// In the order of [`ModeId`].
    pub(super) fn modes(&self, assets: &Assets, folders: Option<&Folders>) -> Modes {
        Modes(vec![
            Box::new(EscapeMode::new(self.run.clone(), self.play_options(), assets, folders)),
            Box::new(DuelMode::new(self.duel.clone())),
            Box::new(ArenaMode::new(self.arena.clone(), self.online.clone())),
        ])
    }

    pub(super) fn first_screen(&self, modes: &Modes) -> Next {
        match (
            &self.replay,
            &self.ghost,
            self.online.invite.as_ref().map(|_| ModeId::Arena).or(self.mode),
        ) {
            (Some(file), ..) => watch_replay(file.clone()),
            (_, Some(file), _) => race_replay(file.clone()),
            (.., Some(mode)) => modes.0[mode as usize].start(self.play_options()),
            _ => Next::title(),
        }
    }
}

/// Opens the window and plays until it is closed. A first level that is a scene of Duel or Arena
/// starts that mode.
pub fn launch(data: &DataDir, launch: Launch) -> Result<()> {
    let (runtime, window) = (Runtime::new(data)?, launch.window.clone());
    let app = block_on(App::load(&runtime.assets, launch.in_the_mode_of_its_scene(data)))?;
    let _speaker = app.audio.open_speaker();
    window::run(runtime, app, window)
}
