//! The screens around the game. `screen` lists them, and `routes` leads between them.

mod arena;
mod custom_levels;
mod dialog;
mod duel;
mod ending;
mod how_to_play;
mod launch;
mod menu;
mod options;
mod page;
mod pause;
mod playing;
mod profile;
mod rebinding;
mod replays;
mod result_menu;
mod routes;
mod saves;
mod scores;
mod screen;
mod spillover;
mod starter;
mod summary;
#[cfg(test)]
mod tests;
mod text_entry;
mod title;
mod toasts;
mod tour;
mod transport;
mod trial;
mod viewer;
mod wipe;

use crate::{
    engine::{
        Language, Picture, Result, Runtime, Ticks,
        audio::{Audio, Cue},
        input::Controls,
        render::{
            font::Font,
            sheet::{ICONS, NINE_SLICES},
        },
        storage::Folders,
        text::Text,
        window,
        window::{App, display::Display},
    },
    escape::{authoring::FIRST_LEVEL, sheets},
    ui::paint::painter::Painter,
};
pub use launch::{Launch, Mode, launch};
pub use playing::Trace;
use profile::Profile;
use routes::Route;
use screen::Screen;
use spillover::Spillover;
use starter::Starter;
use std::ops::ControlFlow;
use toasts::Toasts;
use tour::Tour;
use wipe::Wipe;

/// The level, pictures and music that the game asks for by path, not through a scene.
pub(crate) fn files_named_in_code() -> impl Iterator<Item = &'static str> {
    let shell = [title::BACKDROP, title::LOGO, ending::VICTORY, ending::DEFEAT, ICONS, NINE_SLICES];
    let pictures = shell.into_iter().chain(sheets::ALL).map(|sheet| sheet.path);
    let music = [title::MUSIC, ending::VICTORY_FANFARE, ending::DEFEAT_FANFARE];
    pictures.chain([FIRST_LEVEL, window::ICON]).chain(music)
}

/// When the title has been shown for this long, what nothing uses any more is freed.
const TIDY_TIME: Ticks = Ticks(30);

struct Shell {
    screen: Screen,
    /// Those that Back leads to, the last one first.
    behind: Vec<Screen>,
    /// Since the screen appeared.
    time: Ticks,
    spillover: Spillover,
    /// What the command line starts is saved beside the other runs, with no question.
    may_ask: bool,
    wipe: Wipe,
    toasts: Toasts,
    tour: Option<Tour>,
    launch: Launch,
    profile: Profile,
    starter: Starter,
    usher: duel::Usher,
    steward: arena::Steward,
    music_keys: duel::MusicKeys,
    text: Text,
    font: Font,
    audio: Audio,
    cues: Vec<Cue>,
}

impl Shell {
    fn new(runtime: &mut Runtime, launch: Launch) -> Result<Self> {
        let profile = Profile::open(&launch);
        let (settings, folders) = (profile.settings, profile.folders.as_ref());
        let language = launch.language.or(settings.language).unwrap_or_else(Language::of_system);
        let first = launch.first_route();
        let mut shell = Self {
            screen: Screen::HowToPlay,
            behind: Vec::new(),
            time: Ticks::ZERO,
            spillover: Spillover::default(),
            may_ask: false,
            wipe: Wipe::opening(),
            toasts: Toasts::default(),
            tour: launch.tour.then(Tour::default),
            starter: Starter::new(runtime, &launch, folders),
            usher: Default::default(),
            steward: Default::default(),
            music_keys: Default::default(),
            text: Text::load(&runtime.data, language)?,
            font: Font::load(runtime)?,
            audio: Audio::new(runtime, folders.map(Folders::music))?,
            cues: Vec::new(),
            launch,
            profile,
        };
        shell.audio.set_volumes(settings.music, settings.effects);
        if !matches!(first, Route::Title) {
            // Back leads there.
            shell.screen = shell.title();
        }
        // What the command line asked for is an error if it cannot be had.
        shell.try_to_go(first, runtime)?;
        shell.may_ask = true;
        Ok(shell)
    }

    fn follow_settings(&mut self, runtime: &Runtime, controls: &mut Controls) -> Result<()> {
        let new = self.profile.settings;
        controls.bindings = new.bindings;
        if let Some(old) = self.profile.save_settings() {
            self.audio.set_volumes(new.music, new.effects);
            if new.language != old.language {
                self.text =
                    Text::load(&runtime.data, new.language.unwrap_or_else(Language::of_system))?;
            }
        }
        Ok(())
    }
}

impl App for Shell {
    fn tick(&mut self, runtime: &mut Runtime, controls: &mut Controls) -> Result<ControlFlow<()>> {
        self.time.count_up();
        match self.wipe.tick() {
            Some(Route::Quit) => return Ok(ControlFlow::Break(())),
            Some(route) => {
                let left = self.screen.scope_of_play();
                self.go(route, runtime)?;
                controls.leave_screen();
                let follows_play = self.screen.may_follow_play();
                self.spillover =
                    left.filter(|_| follows_play).map(Spillover::after).unwrap_or_default();
            }
            None => {}
        }
        if !self.wipe.is_closing()
            && let Some(route) = self
                .tick_screen(runtime, controls)?
                .or_else(|| self.tour.as_mut()?.tick(&self.screen))
        {
            self.wipe.close_towards(route);
        }
        self.steward.end_tick(&self.screen, &mut self.profile.writer.notices);
        if matches!(self.screen, Screen::Title(_)) && self.time == TIDY_TIME {
            self.starter.forget();
            runtime.forget_unused();
        }
        self.follow_settings(runtime, controls)?;
        let writer = &mut self.profile.writer;
        for cue in self.cues.drain(..) {
            self.audio.perform(cue, &mut writer.notices);
        }
        writer.poll();
        self.toasts.tell(writer.notices.drain(..));
        self.toasts.tick();
        Ok(ControlFlow::Continue(()))
    }

    fn picture(&self, runtime: &Runtime, controls: &Controls) -> Picture {
        let painter = &mut Painter::new(&self.font);
        let scene = self.draw_screen(painter, runtime, controls);
        painter.composition(&controls.composing);
        self.music_keys.draw(painter, &self.text);
        self.wipe.draw(painter);
        self.toasts.draw(painter, &self.text);
        painter.finish(scene)
    }

    fn display(&self) -> Display {
        self.profile.settings.display
    }

    fn is_aiming(&self) -> bool {
        matches!(&self.screen, Screen::Battle(battle) if battle.is_aiming())
    }

    fn close(&mut self) {
        if let Screen::Playing(playing) = &self.screen {
            playing.leave(&mut self.profile);
        }
        self.steward.session = None;
        self.profile.close();
        self.toasts.tell(self.profile.writer.notices.drain(..));
    }
}
