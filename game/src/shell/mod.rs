//! The screens around the game, and the ways between them.

mod custom_levels;
mod ending;
mod how_to_play;
mod menu;
mod pause;
mod playing;
#[cfg(test)]
mod tests;
mod title;
mod wipe;

pub use playing::Trace;

use crate::{
    Game,
    escape::{Campaign, FIRST_LEVEL, Run, RunOptions, design::BONUS_FOLDER, show::sheets},
    platform::{
        DataDir, Language, Picture, Result, Ticks, WindowOptions,
        audio::{Audio, Cue, Music},
        font::Font,
        host::Host,
        input::Controls,
        painter::Painter,
        sheet::{ICONS, NINE_SLICES},
        text::Text,
        usual_user_dir,
        window::{self, App},
        words::Words,
    },
};
use custom_levels::CustomLevels;
use ending::Ending;
use playing::Playing;
use std::{ops::ControlFlow, path::PathBuf, rc::Rc};
use title::Title;
use wipe::Wipe;

/// How the game starts in its window.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// Goes straight into Escape, past the title screen.
    pub skip_title: bool,
    /// For each run of Escape.
    pub run: RunOptions,
    /// A bot plays.
    pub autoplay: bool,
    /// Prints the run's state as it is played.
    pub trace: Trace,
    /// Without one, the system's language.
    pub language: Option<Language>,
    /// The folder of the player's own files. Without one, the platform's usual place.
    pub user_dir: Option<PathBuf>,
    /// The window itself.
    pub window: WindowOptions,
}

/// Opens the window and plays until it is closed.
pub fn launch(data: &DataDir, launch: Launch) -> Result<()> {
    let mut host = Host::new(data, Game)?;
    let window = launch.window.clone();
    let shell = Shell::new(&mut host, launch)?;
    window::run(host, shell, window)
}

/// The level, pictures and music that the game asks for by path, not through a scene.
pub(crate) fn files_named_in_code() -> impl Iterator<Item = &'static str> {
    let shell = [title::BACKDROP, title::LOGO, ending::VICTORY, ending::DEFEAT, ICONS, NINE_SLICES];
    let pictures = shell.into_iter().chain(sheets::ALL).map(|sheet| sheet.path);
    pictures.chain([FIRST_LEVEL, title::MUSIC, ending::VICTORY_FANFARE, ending::DEFEAT_FANFARE])
}

/// Where a screen asks to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Route {
    Title,
    HowToPlay,
    CustomLevels,
    /// A run of the levels that the game was started with.
    MainRun,
    /// A run from the custom level that is selected.
    CustomRun,
    /// Another run of the same levels.
    Again,
    /// From a level that is over: to the next, or to the run's ending.
    Onward,
    Quit,
}

enum Screen {
    Title,
    HowToPlay,
    CustomLevels(CustomLevels),
    Playing(Box<Playing>),
    Ending(Ending),
}

struct Shell {
    screen: Screen,
    /// Since the screen appeared.
    time: Ticks,
    wipe: Wipe,
    launch: Launch,
    /// It keeps its cursor while other screens show.
    title: Title,
    main_campaign: Rc<Campaign>,
    /// The levels of the present or the last run.
    campaign: Rc<Campaign>,
    text: Text,
    font: Font,
    audio: Audio,
    cues: Vec<Cue>,
}

impl Shell {
    fn new(host: &mut Host, launch: Launch) -> Result<Self> {
        let campaign = Rc::new(Campaign::load(host, launch.run.first_level.as_deref())?);
        let first = if launch.skip_title { Route::MainRun } else { Route::Title };
        let mut shell = Self {
            screen: Screen::Title,
            title: Title::default(),
            time: Ticks::ZERO,
            wipe: Wipe::opening(),
            text: Text::load(&host.data, launch.language.unwrap_or_else(Language::of_system))?,
            font: Font::load(host)?,
            audio: Audio::new(host)?,
            cues: Vec::new(),
            launch,
            main_campaign: campaign.clone(),
            campaign,
        };
        shell.go(first, host)?;
        Ok(shell)
    }

    fn go(&mut self, route: Route, host: &mut Host) -> Result<()> {
        self.time = Ticks::ZERO;
        self.screen = match (route, std::mem::replace(&mut self.screen, Screen::Title)) {
            (Route::Onward, Screen::Playing(playing)) => self.onward(*playing, host)?,
            (route, Screen::Playing(playing)) => {
                playing.run().close(host);
                return self.go(route, host);
            }
            (Route::CustomRun, Screen::CustomLevels(list)) => self.custom_run(list, host)?,
            (Route::HowToPlay, _) => Screen::HowToPlay,
            (Route::CustomLevels, _) => Screen::CustomLevels(self.list_levels(host)),
            (Route::MainRun, _) => {
                self.campaign = self.main_campaign.clone();
                self.new_run(host)?
            }
            (Route::Again, _) => self.new_run(host)?,
            _ => {
                self.cues.push(Cue::Music(Music::Loop(host.load(title::MUSIC)?)));
                Screen::Title
            }
        };
        Ok(())
    }

    /// A seed with no fair deal ends the game only if that was what it was started for.
    fn new_run(&mut self, host: &mut Host) -> Result<Screen> {
        match Run::deal(&self.campaign, &self.launch.run) {
            Ok(run) => {
                let run = run.animated().begin(host)?;
                Ok(Screen::Playing(Box::new(Playing::new(run, &self.launch, host, &mut self.cues))))
            }
            Err(error) if Rc::ptr_eq(&self.campaign, &self.main_campaign) => Err(error),
            Err(error) => Ok(Screen::CustomLevels(self.list_levels(host).refusing(&error))),
        }
    }

    fn onward(&mut self, playing: Playing, host: &mut Host) -> Result<Screen> {
        let Some(ending) = Ending::of(playing.run(), host) else {
            return Ok(Screen::Playing(Box::new(playing.into_next_level(host, &mut self.cues)?)));
        };
        playing.run().close(host);
        // Frames are measured in play, so a run that ends makes way for another.
        if self.launch.window.frame_times.is_some() {
            return self.new_run(host);
        }
        self.cues.push(Cue::Music(Music::Once(host.load(ending.fanfare())?)));
        Ok(Screen::Ending(ending))
    }

    fn list_levels(&self, host: &Host) -> CustomLevels {
        let user_dir = self.launch.user_dir.clone().or_else(usual_user_dir);
        CustomLevels::new(
            &host.data.resolve(BONUS_FOLDER),
            user_dir.map(|folder| folder.join("levels")),
        )
    }

    fn custom_run(&mut self, list: CustomLevels, host: &mut Host) -> Result<Screen> {
        match Campaign::load(host, list.selected()) {
            Ok(campaign) => {
                self.campaign = Rc::new(campaign);
                self.new_run(host)
            }
            Err(error) => Ok(Screen::CustomLevels(list.refusing(&error))),
        }
    }

    fn tick_screen(&mut self, host: &mut Host, controls: &Controls) -> Result<Option<Route>> {
        let (pressed, cues) = (controls.pressed(), &mut self.cues);
        Ok(match &mut self.screen {
            Screen::CustomLevels(list) => list.respond(pressed, cues),
            Screen::Title => self.title.respond(pressed, &mut self.launch.run.difficulty, cues),
            Screen::HowToPlay => how_to_play::respond(pressed, cues),
            Screen::Playing(playing) => playing.tick(host, controls, cues)?,
            Screen::Ending(ending) => ending.respond(pressed, self.time, cues),
        })
    }
}

impl App for Shell {
    fn tick(&mut self, host: &mut Host, controls: &Controls) -> Result<ControlFlow<()>> {
        self.time.count_up();
        match self.wipe.tick() {
            Some(Route::Quit) => return Ok(ControlFlow::Break(())),
            Some(route) => self.go(route, host)?,
            None => {}
        }
        if !self.wipe.is_closing()
            && let Some(route) = self.tick_screen(host, controls)?
        {
            self.wipe.close_towards(route);
        }
        for cue in self.cues.drain(..) {
            self.audio.perform(host, cue);
        }
        Ok(ControlFlow::Continue(()))
    }

    fn picture(&self, host: &Host, controls: &Controls) -> Picture {
        let mut painter = Painter::new(&self.font);
        let words = Words { text: &self.text, controls };
        let mut scene = None;
        match &self.screen {
            Screen::CustomLevels(list) => list.draw(&mut painter, words, self.time),
            Screen::Title => {
                self.title.draw(&mut painter, words, self.launch.run.difficulty, self.time)
            }
            Screen::HowToPlay => how_to_play::draw(&mut painter, words, self.time),
            Screen::Playing(playing) => {
                scene = Some(playing.draw(&mut painter, words, host, self.time))
            }
            Screen::Ending(ending) => ending.draw(&mut painter, words, self.time),
        }
        self.wipe.draw(&mut painter);
        Picture { scene, overlay: painter.finish() }
    }
}
