//! The screens around the game, and the ways between them.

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
    escape::{Campaign, Run, RunOptions},
    platform::{
        DataDir, Language, Picture, Result, Ticks, WindowOptions,
        audio::{Audio, Cue, Music},
        font::Font,
        host::Host,
        input::Controls,
        painter::Painter,
        text::Text,
        window::{self, App},
        words::Words,
    },
};
use ending::Ending;
use playing::Playing;
use std::{ops::ControlFlow, rc::Rc};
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

/// Where a screen asks to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Route {
    Title,
    HowToPlay,
    NewRun,
    /// From a level that is over: to the next, or to the run's ending.
    Onward,
    Quit,
}

enum Screen {
    Title(Title),
    HowToPlay,
    Playing(Box<Playing>),
    Ending(Ending),
}

struct Shell {
    screen: Screen,
    /// Since the screen appeared.
    time: Ticks,
    wipe: Wipe,
    launch: Launch,
    campaign: Rc<Campaign>,
    text: Text,
    font: Font,
    audio: Audio,
    cues: Vec<Cue>,
}

impl Shell {
    fn new(host: &mut Host, launch: Launch) -> Result<Self> {
        let campaign = Rc::new(Campaign::load(host, launch.run.first_level.as_deref())?);
        let first = if launch.skip_title { Route::NewRun } else { Route::Title };
        let mut shell = Self {
            screen: Screen::Title(Title::default()),
            time: Ticks::ZERO,
            wipe: Wipe::opening(),
            text: Text::load(&host.data, launch.language.unwrap_or_else(Language::of_system))?,
            font: Font::load(host)?,
            audio: Audio::new(host)?,
            cues: Vec::new(),
            launch,
            campaign,
        };
        shell.go(first, host)?;
        Ok(shell)
    }

    fn go(&mut self, route: Route, host: &mut Host) -> Result<()> {
        self.time = Ticks::ZERO;
        let left = std::mem::replace(&mut self.screen, Screen::HowToPlay);
        let from_how_to_play = matches!(left, Screen::HowToPlay);
        if let Screen::Playing(playing) = left {
            let ending = Ending::of(playing.run(), host);
            if route == Route::Onward && ending.is_none() {
                self.screen =
                    Screen::Playing(Box::new(playing.into_next_level(host, &mut self.cues)?));
                return Ok(());
            }
            playing.run().close(host);
            // Frames are measured in play, so a run that ends makes way for another.
            if let (Route::Onward, Some(ending), None) =
                (route, ending, &self.launch.window.frame_times)
            {
                self.cues.push(Cue::Music(Music::Once(host.load(ending.fanfare())?)));
                self.screen = Screen::Ending(ending);
                return Ok(());
            }
        }
        self.screen = match route {
            Route::HowToPlay => Screen::HowToPlay,
            Route::Title | Route::Quit => {
                self.cues.push(Cue::Music(Music::Loop(host.load(title::MUSIC)?)));
                Screen::Title(if from_how_to_play {
                    Title::at_how_to_play()
                } else {
                    Title::default()
                })
            }
            Route::NewRun | Route::Onward => {
                let run = Run::deal(&self.campaign, &self.launch.run)?.animated().begin(host)?;
                Screen::Playing(Box::new(Playing::new(run, &self.launch, host, &mut self.cues)))
            }
        };
        Ok(())
    }

    fn tick_screen(&mut self, host: &mut Host, controls: &Controls) -> Result<Option<Route>> {
        let (pressed, cues) = (controls.pressed(), &mut self.cues);
        Ok(match &mut self.screen {
            Screen::Title(title) => title.respond(pressed, &mut self.launch.run.difficulty, cues),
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
            Screen::Title(title) => {
                title.draw(&mut painter, words, self.launch.run.difficulty, self.time)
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
