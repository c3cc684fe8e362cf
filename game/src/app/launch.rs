//! The way in from the command line.

use super::App;
use crate::{
    arena::{options::ArenaOptions, screens::ArenaMode},
    duel::{options::DuelOptions, screens::DuelMode},
    engine::{
        files::real_path,
        online::{OnlineOptions, OnlineState},
        storage::Folders,
        text::Language,
        window,
        window::{display::WindowSize, frame_times::FrameTimes},
    },
    escape::{
        descent::options::DescentOptions,
        run::RunOptions,
        screens::{EscapeMode, descent::DescentMode},
    },
    ui::{
        mode::{Mode, Modes, race_replay, watch_replay},
        prelude::*,
        screen::PlayOptions,
    },
};

/// One of the game's ways to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeId {
    Escape,
    Duel,
    Arena,
    /// The second way to play Escape.
    Descent,
}

/// How the game starts in its window.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// Goes straight into this mode, past the title screen.
    pub mode: Option<ModeId>,
    /// Shows this replay first.
    pub replay: Option<PathBuf>,
    /// Is taken at the title, as if it had been dropped on the window.
    pub file: Option<PathBuf>,
    /// Starts with a race against this replay.
    pub ghost: Option<PathBuf>,
    pub run: RunOptions,
    /// For the Descent.
    pub descent: DescentOptions,
    pub duel: DuelOptions,
    /// For each match of Arena, until the lobby says otherwise.
    pub arena: ArenaOptions,
    /// For hosting and joining. With an invite, the game starts by joining.
    pub online: OnlineOptions,
    pub play: PlayOptions,
    /// Without one, the settings decide.
    pub language: Option<Language>,
    /// The folder of the player's own files. Without one, the platform's usual places.
    pub user_dir: Option<PathBuf>,
    /// Without one, the settings decide.
    pub window_size: Option<WindowSize>,
    /// Measures frames instead of keeping time.
    pub frame_times: Option<FrameTimes>,
}

impl Launch {
    /// In the order of [`ModeId`].
    pub(super) fn modes(&self, assets: &Assets, folders: Option<&Folders>) -> Modes {
        let escape = EscapeMode::new(self.run.clone(), self.play, assets, folders);
        let descent = DescentMode::new(self.descent.clone(), self.play, escape.archive.clone());
        let all: Vec<Box<dyn Mode>> = vec![
            Box::new(escape),
            Box::new(DuelMode::new(self.duel.clone())),
            Box::new(ArenaMode::new(
                self.arena.clone(),
                folders.filter(|_| !self.play.is_unattended()),
            )),
            Box::new(descent),
        ];
        Modes { all, online: OnlineState::new(self.online.clone()) }
    }

    pub(super) fn first_screen(&self, modes: &Modes) -> Next {
        let mode = self.online.invite.as_ref().map(|_| ModeId::Arena).or(self.mode);
        match (&self.replay, &self.ghost, mode) {
            (Some(file), ..) => watch_replay(file.clone()),
            (_, Some(file), _) => race_replay(file.clone()),
            (.., Some(mode)) => modes.all[mode as usize].start(self.play),
            _ => Next::title(),
        }
    }

    /// The editor's Play button names whichever scene is open. One of Duel, Arena or the Descent is
    /// no level, so its own mode is played: on that stage or in that room, if it is one.
    fn in_the_mode_of_its_scene(mut self, data: &DataDir) -> Self {
        let scene = self.run.first_level.as_deref().and_then(|scene| within(data, scene));
        let scene = scene.unwrap_or_default();
        let mode = match Vec::from_iter(scene.iter().filter_map(|name| name.to_str()))[..] {
            ["duel", "stages", stage, _] => {
                self.duel.stage = Some(stage.into());
                ModeId::Duel
            }
            ["duel", ..] => ModeId::Duel,
            ["descent", ..] => ModeId::Descent,
            ["arena", ..] => ModeId::Arena,
            _ => self.mode.unwrap_or(ModeId::Escape),
        };
        // The title leads on to the other modes, which must not get this scene.
        self.mode = self.run.first_level.as_ref().map(|_| mode).or(self.mode);
        self.run.first_level.take_if(|_| mode != ModeId::Escape);
        self.descent.room.take_if(|_| mode != ModeId::Descent);
        self
    }
}

/// Opens the window and plays until it is closed.
#[cfg(not(target_family = "wasm"))]
pub fn launch(data: &DataDir, launch: Launch) -> Result<()> {
    let (size, frame_times) = (launch.window_size, launch.frame_times.clone());
    let runtime = Runtime::new(data)?;
    let app = crate::engine::task::block_on(App::load(
        &runtime.assets,
        launch.in_the_mode_of_its_scene(data),
    ))?;
    let _speaker = app.audio.open_speaker();
    window::run(runtime, app, size, frame_times)
}

/// Returns once the game is on the page, where it plays until that is left.
#[cfg(target_family = "wasm")]
pub async fn launch(data: &DataDir, launch: Launch) -> Result<()> {
    let runtime = Runtime::new(data)?;
    let app = App::load(&runtime.assets, launch.in_the_mode_of_its_scene(data)).await?;
    // It lasts as long as the page.
    std::mem::forget(app.audio.open_speaker());
    window::run(runtime, app).await
}

/// The way to `file` from the data folder, if it is in there.
fn within(data: &DataDir, file: &Path) -> Option<PathBuf> {
    let (folder, file) = (real_path(data.path())?, real_path(file)?);
    file.strip_prefix(folder).ok().map(Path::to_owned)
}

#[cfg(test)]
mod tests {
    use crate::{
        app::launch::{Launch, ModeId},
        engine::files::DataDir,
    };

    #[test]
    fn a_scene_of_duel_or_arena_starts_that_mode_and_a_level_stays_the_first() {
        let data = DataDir::find().unwrap();
        let played = |scene: &str| {
            let mut launch = Launch { mode: Some(ModeId::Escape), ..Launch::default() };
            launch.run.first_level = Some(data.resolve(scene));
            let Launch { mode, duel, run, .. } = launch.in_the_mode_of_its_scene(&data);
            (mode.unwrap(), duel.stage, run.first_level.is_some())
        };
        let crater = Some("crater".into());
        assert_eq!(played("data/duel/stages/crater/stage.rgs"), (ModeId::Duel, crater, false));
        assert_eq!(played("data/duel/hall/hall.rgs"), (ModeId::Duel, None, false));
        assert_eq!(played("data/arena/field.rgs"), (ModeId::Arena, None, false));
        assert_eq!(played("data/levels/level2.rgs"), (ModeId::Escape, None, true));
    }

    #[test]
    fn a_scene_is_kept_only_for_the_mode_that_plays_it() {
        let data = DataDir::find().unwrap();
        let kept = |mode, scene: &str| {
            let mut launch = Launch { mode: Some(mode), ..Launch::default() };
            (launch.run.first_level, launch.descent.room) =
                (Some(data.resolve(scene)), Some(data.resolve(scene)));
            let Launch { run, descent, .. } = launch.in_the_mode_of_its_scene(&data);
            (run.first_level.is_some(), descent.room.is_some())
        };
        assert_eq!(kept(ModeId::Escape, "data/levels/level1.rgs"), (true, false));
        assert_eq!(kept(ModeId::Escape, "data/descent/floor-01/porch.rgs"), (false, true));
        assert_eq!(kept(ModeId::Descent, "elsewhere.rgs"), (false, true));
    }
}
