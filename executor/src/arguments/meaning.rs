//! From the arguments to the game's own options.

use super::{Common, Mode, User, Window};
use game::{
    ArenaOptions, DescentOptions, Drawn, DuelOptions, FrameTimes, Launch, OnlineOptions,
    RunOptions, Trace,
};

impl Common {
    pub fn arena_options(&self) -> ArenaOptions {
        let mut options = ArenaOptions::default();
        options.seed = self.seed.clone();
        options.teams = self.teams.unwrap_or(options.teams);
        options.team_size = self.team_size.unwrap_or(options.team_size);
        options.preset = self.preset.unwrap_or_default();
        options.skills = self.skills.clone();
        options
    }

    pub fn duel_options(&self) -> DuelOptions {
        DuelOptions {
            seed: self.seed.clone(),
            fighters: self.fighters.clone(),
            stage: self.stage.clone(),
            players: self.players.unwrap_or_default(),
            record: self.record.clone(),
        }
    }

    pub fn descent_options(&self) -> DescentOptions {
        let RunOptions { seed, first_level: room, record, .. } = self.run_options();
        DescentOptions {
            seed,
            hero: self.hero.unwrap_or_default(),
            rank: self.rank.unwrap_or_default(),
            room,
            record,
        }
    }

    pub fn run_options(&self) -> RunOptions {
        let mut options = RunOptions::daily();
        if !self.daily {
            (options.seed, options.difficulty) = (self.seed.clone(), self.difficulty);
        }
        options.start = self.start;
        options.record = self.record.clone();
        options.first_level = self.override_scene.clone();
        options
    }
}

impl User {
    pub fn launch(&self) -> Launch {
        let online = OnlineOptions { bind: self.bind, ..OnlineOptions::default() };
        let user_dir = self.folders.user_dir.clone();
        Launch { language: self.lang, user_dir, online, ..Launch::default() }
    }
}

impl Window {
    pub fn launch(self, common: &Common, mode: Option<Mode>) -> Launch {
        let mut launch = common.user.launch();
        let skips_title = mode.is_some()
            || common.override_scene.is_some()
            || common.daily
            || self.autoplay
            || self.tour
            || self.frames.is_some();
        let mode = match mode {
            None | Some(Mode::Escape) => game::ModeId::Escape,
            Some(Mode::Descent) => game::ModeId::Descent,
            Some(Mode::Duel) => game::ModeId::Duel,
            Some(Mode::Arena) => game::ModeId::Arena,
        };
        launch.mode = skips_title.then_some(mode);
        launch.run = common.run_options();
        launch.descent = common.descent_options();
        launch.duel = common.duel_options();
        launch.arena = common.arena_options();
        launch.ghost = self.ghost;
        (launch.play.autoplay, launch.play.tour) = (self.autoplay || self.tour, self.tour);
        launch.play.measures_frames = self.frames.is_some();
        launch.play.trace = match (self.trace, self.reveal) {
            (false, _) => Trace::Off,
            (true, false) => Trace::Known,
            (true, true) => Trace::Revealed,
        };
        launch.window_size = self.window;
        let drawn = match (self.stock_renderer, self.bare_copy) {
            (true, _) => Drawn::ByTheStockRenderer,
            (_, true) => Drawn::BareCopy,
            _ => Drawn::AsUsual,
        };
        launch.frame_times = self.frames.zip(self.frame_times).map(|(frames, file)| FrameTimes {
            frames,
            file,
            drawn,
        });
        launch
    }
}
