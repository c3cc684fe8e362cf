//! A screen, and what it is given.

use super::{mode::Modes, prelude::*, toasts::Toasts};
use crate::engine::{
    audio::{Music, MusicControl},
    input::Controls,
    profile::Profile,
};
use std::any::Any;

pub const TITLE_PICTURE: Sheet = Sheet::wide_backdrop(data_file!("data/ui/title.png"));
const TITLE_MUSIC: &str = data_file!("data/music/title.ogg");

/// One thing that the player looks at and works. Only the first two methods are needed.
pub trait Screen: Any {
    /// Called sixty times a second while it is on top. It answers with where to go, if anywhere.
    fn tick(&mut self, cx: &mut Context) -> Option<Next>;

    fn draw(&self, painter: &mut Painter);

    /// What lies under it, and stays under an overlay.
    fn backdrop(&self, painter: &mut Painter) {
        painter.backdrop(TITLE_PICTURE);
    }

    /// Called in place of `tick` while an overlay lies on it, and after that one's.
    fn tick_behind(&mut self, _: &mut Context) -> Option<Next> {
        None
    }

    /// Whether it can show the way from the tick before to the last, for a fast display.
    fn glides(&self) -> bool {
        false
    }

    /// Makes its next picture show that `share` of the way.
    fn glide(&mut self, _: &mut Runtime, _share: f32) {}

    /// A wipe opens on it, or on an overlay of it.
    fn appear(&mut self, cx: &mut Context) {
        cx.cues.extend([Cue::Control(MusicControl::Full), Cue::Control(MusicControl::Resume)]);
        cx.loop_music(TITLE_MUSIC);
    }

    /// The canvas has another size. Only what keeps a place on it from tick to tick need know.
    fn resize(&mut self, _: &mut Runtime) {}

    /// Where it asked to go could not be had. A notice that it gives back is shown as a toast.
    fn refuse(&mut self, notice: Notice) -> Option<Notice> {
        Some(notice)
    }

    /// Whether nothing is lost if the app goes elsewhere unasked, as for a file that was dropped.
    fn may_be_left(&self) -> bool {
        false
    }

    /// It is left for good, or the game ends.
    fn close(&mut self, _: &mut Profile) {}

    #[cfg(test)]
    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

/// What a game in the window prints: the lines of `drive`, at the start of each level and whenever
/// the hero has finished an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trace {
    /// Nothing.
    #[default]
    Off,
    /// What a player could know.
    Known,
    /// That, and every secret.
    Revealed,
}

/// What the command line asks of every mode.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayOptions {
    /// A bot plays.
    pub autoplay: bool,
    /// Each game that ends is followed by one of the next mode.
    pub tour: bool,
    pub measures_frames: bool,
    pub trace: Trace,
}

impl PlayOptions {
    /// Nobody is at the keys.
    pub fn is_unattended(self) -> bool {
        self.autoplay || self.measures_frames
    }

    /// Frames are measured in play, so a game that ends makes way for another.
    pub fn repeats(self) -> bool {
        self.measures_frames && !self.tour
    }
}

pub struct Context<'a> {
    /// What the player did in this tick.
    pub gesture: Gesture,
    pub controls: &'a Controls,
    pub runtime: &'a mut Runtime,
    pub profile: &'a mut Profile,
    pub modes: &'a mut Modes,
    pub options: PlayOptions,
    /// No screen has appeared yet: what happens is what the command line asked for.
    pub is_starting: bool,
    pub text: &'a Text,
    pub cues: &'a mut Vec<Cue>,
    pub toasts: &'a mut Toasts,
}

impl Context<'_> {
    pub fn play(&mut self, sound: Sound) {
        self.cues.push(Cue::Play(sound));
    }

    pub fn loop_music(&mut self, path: &str) {
        self.cues.push(Cue::Music(Music::Loop(self.runtime.assets.resources.request(path))));
    }

    /// The music for the end of a game.
    pub fn play_fanfare(&mut self, is_won: bool) {
        let path = if is_won {
            data_file!("data/music/victory.ogg")
        } else {
            data_file!("data/music/defeat.ogg")
        };
        self.cues.push(Cue::Music(Music::Once(self.runtime.assets.resources.request(path))));
    }

    /// Whether the player has pressed `button` as menus know it. Then `sound` is played.
    fn answers(&mut self, button: Button, sound: Sound) -> bool {
        let is_pressed = self.gesture.menu == Some(button);
        self.cues.extend(is_pressed.then_some(Cue::Play(sound)));
        is_pressed
    }

    pub fn goes_back(&mut self) -> bool {
        self.answers(Button::Back, menu::BACK)
    }

    /// The same for a menu's second action.
    pub fn retries(&mut self) -> bool {
        self.answers(Button::Retry, menu::SELECT)
    }

    /// Nothing may flash or shake.
    pub fn is_calm(&self) -> bool {
        !self.profile.settings.flashes_and_shake
    }
}
