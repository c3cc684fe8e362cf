//! The screens around the game. This file shows and ticks them; `routes` leads between them.

mod arena;
mod custom_levels;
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
mod routes;
mod scores;
mod starter;
mod summary;
#[cfg(test)]
mod tests;
mod text_entry;
mod title;
mod toasts;
mod transport;
mod viewer;
mod wipe;

pub use launch::{Launch, Mode, launch};
pub use playing::Trace;

use crate::{
    escape::{FIRST_LEVEL, show::sheets},
    platform::{
        Language, Picture, Result, Ticks,
        audio::{Audio, Cue},
        display::Display,
        font::Font,
        host::Host,
        input::Controls,
        painter::{Painter, point},
        sheet::{ICONS, NINE_SLICES},
        storage::Folders,
        text::Text,
        window::{self, App},
        words::Words,
    },
};
use dice::Seed;
use profile::Profile;
use routes::Route;
use starter::{Start, Starter};
use std::ops::ControlFlow;
use text_entry::{Entry, TextEntry};
use toasts::Toasts;
use wipe::Wipe;

/// The level, pictures and music that the game asks for by path, not through a scene.
pub(crate) fn files_named_in_code() -> impl Iterator<Item = &'static str> {
    let shell = [title::BACKDROP, title::LOGO, ending::VICTORY, ending::DEFEAT, ICONS, NINE_SLICES];
    let pictures = shell.into_iter().chain(sheets::ALL).map(|sheet| sheet.path);
    let music = [title::MUSIC, ending::VICTORY_FANFARE, ending::DEFEAT_FANFARE];
    pictures.chain([FIRST_LEVEL, window::ICON]).chain(music)
}

enum Screen {
    Title(title::Title),
    HowToPlay,
    Settings(options::Options),
    SeedEntry(TextEntry),
    NameEntry(TextEntry),
    /// For a game that is about to be hosted.
    PasswordEntry(TextEntry),
    Join(Box<arena::Join>),
    CustomLevels(custom_levels::CustomLevels),
    Records(scores::Scores),
    Replays(replays::Replays),
    Playing(Box<playing::Playing>),
    Viewer(Box<viewer::Viewer>),
    Ending(ending::Ending),
    DuelRules,
    Selection(Box<duel::Selection>),
    Combat(Box<duel::Combat>),
    DuelViewer(Box<duel::Viewer>),
    ArenaRules(page::Leaf),
    Lobby(Box<arena::Lobby>),
    Battle(Box<arena::Battle>),
    ArenaResult(arena::Results),
}

impl Screen {
    /// Whether it is drawn over the title's picture.
    fn is_a_menu(&self) -> bool {
        let is_a_run = matches!(self, Self::Playing(_) | Self::Viewer(_) | Self::Ending(_));
        let is_arena = matches!(self, Self::Lobby(_) | Self::Battle(_) | Self::ArenaResult(_));
        !(is_a_run || is_arena || self.is_a_duel())
    }

    fn is_a_duel(&self) -> bool {
        matches!(self, Self::Selection(_) | Self::Combat(_) | Self::DuelViewer(_))
    }
}

struct Shell {
    screen: Screen,
    /// Those that Back leads to, the last one first.
    behind: Vec<Screen>,
    /// Since the screen appeared.
    time: Ticks,
    wipe: Wipe,
    toasts: Toasts,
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
    fn new(host: &mut Host, launch: Launch) -> Result<Self> {
        let profile = Profile::open(&launch);
        let (settings, folders) = (profile.settings, profile.folders.as_ref());
        let language = launch.language.or(settings.language).unwrap_or_else(Language::of_system);
        let first = launch.first_route();
        let mut shell = Self {
            screen: Screen::HowToPlay,
            behind: Vec::new(),
            time: Ticks::ZERO,
            wipe: Wipe::opening(),
            toasts: Toasts::default(),
            starter: Starter::new(host, &launch, folders)?,
            usher: Default::default(),
            steward: Default::default(),
            music_keys: Default::default(),
            text: Text::load(&host.data, language)?,
            font: Font::load(host)?,
            audio: Audio::new(host, folders.map(Folders::music))?,
            cues: Vec::new(),
            launch,
            profile,
        };
        shell.audio.set_volumes(host, settings.music, settings.effects);
        shell.screen = shell.title();
        // What the command line asked for is an error if it cannot be had.
        shell.try_to_go(first, host)?;
        Ok(shell)
    }

    fn tick_screen(&mut self, host: &mut Host, controls: &Controls) -> Result<Option<Route>> {
        let (gesture, cues, profile) = (controls.gesture(), &mut self.cues, &mut self.profile);
        self.music_keys.tick(controls, &self.screen, cues);
        Ok(match &mut self.screen {
            Screen::Title(title) => {
                title.respond(gesture, &mut self.starter.options.difficulty, cues)
            }
            Screen::HowToPlay | Screen::DuelRules => {
                how_to_play::respond(gesture, cues).then_some(Route::Back)
            }
            Screen::Settings(options) => {
                options.respond(gesture, &mut profile.settings, cues).then_some(Route::Back)
            }
            Screen::SeedEntry(entry) => entry.respond(gesture, cues).map(|entry| match entry {
                Entry::Typed(seed) => Route::Start(Start::Main(Some(Seed::new(&seed)))),
                Entry::Cancelled => Route::Back,
            }),
            Screen::NameEntry(entry) => entry.respond(gesture, cues).map(|entry| {
                if let Entry::Typed(name) = entry {
                    profile.settings.name = name.parse().unwrap_or(profile.settings.name);
                }
                Route::Back
            }),
            Screen::PasswordEntry(entry) => entry.respond(gesture, cues).map(|entry| match entry {
                Entry::Typed(password) => Route::Arena(arena::Way::Host(Some(password))),
                Entry::Cancelled => Route::Back,
            }),
            Screen::Join(join) => join.respond(gesture, cues),
            Screen::CustomLevels(list) => list.respond(gesture, cues),
            Screen::Records(scores) => scores.respond(gesture, cues),
            Screen::Replays(list) => list.respond(gesture, cues),
            Screen::Playing(playing) => playing.tick(host, (controls, profile), cues)?,
            Screen::Viewer(viewer) => {
                viewer.play.run.calm = !profile.settings.flashes_and_shake;
                viewer.tick(host, gesture, (cues, &mut profile.scribe.notices))?
            }
            Screen::Ending(ending) => ending.respond(gesture, self.time, cues),
            Screen::Selection(selection) => selection.tick(host, gesture, cues)?,
            Screen::Combat(combat) => combat.tick(host, (controls, profile), cues)?,
            Screen::DuelViewer(viewer) => {
                viewer.show.calm = !profile.settings.flashes_and_shake;
                viewer.tick(host, gesture, cues)
            }
            Screen::ArenaRules(leaf) => leaf.respond(gesture, cues).then_some(Route::Back),
            Screen::Lobby(lobby) => {
                lobby.respond(gesture, (&mut profile.settings, self.steward.session.as_mut()), cues)
            }
            Screen::Battle(battle) => match &mut self.steward.session {
                Some(session) => {
                    battle.tick(host, (controls, &mut profile.settings, session), cues)?
                }
                None => Some(Route::Title),
            },
            Screen::ArenaResult(results) => results.respond(gesture, self.time, cues),
        })
    }

    fn follow_settings(&mut self, host: &mut Host, controls: &mut Controls) -> Result<()> {
        let new = self.profile.settings;
        controls.bindings = new.bindings;
        if let Some(old) = self.profile.save_settings() {
            self.audio.set_volumes(host, new.music, new.effects);
            if new.language != old.language {
                self.text =
                    Text::load(&host.data, new.language.unwrap_or_else(Language::of_system))?;
            }
        }
        Ok(())
    }
}

impl App for Shell {
    fn tick(&mut self, host: &mut Host, controls: &mut Controls) -> Result<ControlFlow<()>> {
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
        self.steward.end_tick(&self.screen, &mut self.profile.scribe.notices);
        self.follow_settings(host, controls)?;
        let scribe = &mut self.profile.scribe;
        for cue in self.cues.drain(..) {
            self.audio.perform(host, cue, &mut scribe.notices);
        }
        scribe.poll();
        self.toasts.tell(scribe.notices.drain(..));
        self.toasts.tick();
        Ok(ControlFlow::Continue(()))
    }

    fn picture(&self, host: &Host, controls: &Controls) -> Picture {
        let painter = &mut Painter::new(&self.font);
        let (words, time) = (Words { text: &self.text, controls }, self.time);
        let (settings, mut scene) = (&self.profile.settings, None);
        if self.screen.is_a_menu() {
            painter.sprite(title::BACKDROP.frame(0, 0), point(0, 0));
        }
        match &self.screen {
            Screen::Title(title) => {
                title.draw(painter, words, (self.starter.options.difficulty, settings.name), time)
            }
            Screen::HowToPlay => how_to_play::draw(painter, words, time),
            Screen::Settings(options) => options.draw(painter, words, settings, time),
            Screen::SeedEntry(entry) | Screen::NameEntry(entry) | Screen::PasswordEntry(entry) => {
                entry.draw(painter, words, time)
            }
            Screen::CustomLevels(list) => list.draw(painter, words, time),
            Screen::Records(scores) => scores.draw(painter, words, time),
            Screen::Replays(list) => list.draw(painter, words, time),
            Screen::Playing(playing) => {
                scene = Some(playing.draw(painter, words, (host, settings), time))
            }
            Screen::Viewer(viewer) => scene = Some(viewer.draw(painter, words, host)),
            Screen::Ending(ending) => ending.draw(painter, words, time),
            Screen::DuelRules => duel::rules_page::draw(painter, words),
            Screen::Selection(selection) => scene = Some(selection.draw(painter, words)),
            Screen::Combat(combat) => scene = Some(combat.draw(painter, words, settings, time)),
            Screen::DuelViewer(viewer) => scene = Some(viewer.draw(painter, words)),
            Screen::ArenaRules(leaf) => arena::rules_pages::draw(painter, words, *leaf),
            Screen::Lobby(lobby) => {
                lobby.draw(painter, words, (settings, self.steward.session.as_ref()), time)
            }
            Screen::Join(join) => join.draw(painter, words, time),
            Screen::Battle(battle) => {
                let session = self.steward.session.as_ref();
                scene =
                    session.map(|session| battle.draw(painter, words, (settings, session), time))
            }
            Screen::ArenaResult(results) => results.draw(painter, words, time),
        }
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
        self.toasts.tell(self.profile.scribe.notices.drain(..));
    }
}
