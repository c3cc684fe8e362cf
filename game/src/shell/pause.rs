//! The pause menu of every mode, and the pages behind it.

use super::{
    menu,
    menu::{Menu, ROW_HEIGHT},
    options::Options,
    page::Leaf,
};
use crate::{
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, Gesture, Group},
        render::palette::{GREY, YELLOW},
        settings::Settings,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::Skin,
        words::Words,
    },
};

const WIDTH: i32 = 204;
/// The texts of the items that come before a mode's own.
const COMMON: [&str; 3] = ["menu-resume", "menu-settings", "menu-how-to-play"];

enum Choice<Exit> {
    Resume,
    Leave(Exit),
}

/// The game waits behind these.
enum Showing {
    Menu,
    Instructions(Leaf),
    Settings(Options),
}

pub struct Pause<Exit> {
    heading: &'static str,
    /// The mode's own items, each with its text.
    exits: Vec<(&'static str, Exit)>,
    /// The page of bindings that the settings offer first.
    group: Group,
    menu: Menu,
    showing: Showing,
}

impl<Exit: Clone> Pause<Exit> {
    pub fn begin(exits: Vec<(&'static str, Exit)>, group: Group, cues: &mut Vec<Cue>) -> Self {
        cues.extend([Cue::Suspend, Cue::Play(Sfx::Pause)]);
        Self { heading: "paused", exits, group, menu: Menu::default(), showing: Showing::Menu }
    }

    /// For a game that goes on behind it.
    pub fn in_name_only(self, cues: &mut Vec<Cue>) -> Self {
        cues.push(Cue::Resume);
        Self { heading: "pause-online", ..self }
    }

    pub fn is_in_settings(&self) -> bool {
        matches!(self.showing, Showing::Settings(_))
    }

    /// Lets the menu in `pause` respond, closes it if play resumes, and returns any way out.
    pub fn follow(
        pause: &mut Option<Self>,
        gesture: Gesture,
        settings: &mut Settings,
        cues: &mut Vec<Cue>,
    ) -> Option<Exit> {
        match pause.as_mut()?.respond(gesture, settings, cues)? {
            Choice::Leave(exit) => Some(exit),
            Choice::Resume => {
                *pause = None;
                None
            }
        }
    }

    fn respond(
        &mut self,
        gesture: Gesture,
        settings: &mut Settings,
        cues: &mut Vec<Cue>,
    ) -> Option<Choice<Exit>> {
        let is_closed = match &mut self.showing {
            Showing::Menu => {
                let choice = self.choose(gesture.unless_repeated(), cues);
                cues.extend(matches!(choice, Some(Choice::Resume)).then_some(Cue::Resume));
                return choice;
            }
            Showing::Instructions(leaf) => leaf.respond(gesture, cues),
            Showing::Settings(options) => options.respond(gesture, settings, cues),
        };
        if is_closed {
            self.showing = Showing::Menu;
        }
        None
    }

    fn choose(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Choice<Exit>> {
        let is_pause =
            gesture.play == Some(Button::Pause) || gesture.arena == Some(Button::ArenaPause);
        let menu = gesture.menu.or(is_pause.then_some(Button::Back));
        if menu::goes_back(Gesture { menu, ..gesture }, cues) {
            return Some(Choice::Resume);
        }
        self.showing = match self.menu.respond(COMMON.len() + self.exits.len(), gesture, cues)? {
            0 => return Some(Choice::Resume),
            1 => Showing::Settings(Options::offering(self.group)),
            2 => Showing::Instructions(Leaf::default()),
            item => return Some(Choice::Leave(self.exits[item - COMMON.len()].1.clone())),
        };
        None
    }

    /// `seed` is named below the menu.
    pub fn draw(
        &self,
        painter: &mut Painter,
        (words, settings, time): (Words, &Settings, Ticks),
        seed: Option<&str>,
        draw_instructions: impl FnOnce(&mut Painter, Leaf),
    ) {
        match &self.showing {
            Showing::Menu => {}
            Showing::Instructions(leaf) => return draw_instructions(painter, *leaf),
            Showing::Settings(options) => return options.draw(painter, words, settings, time),
        }
        let text = words.text;
        let ids = COMMON.into_iter().chain(self.exits.iter().map(|exit| exit.0));
        let labels: Vec<_> = ids.map(|id| text.get(id)).collect();
        let menu_end = 46 + labels.len() as i32 * ROW_HEIGHT;
        let height = menu_end + if seed.is_some() { 30 } else { 12 };
        let top = 176 - height / 2;
        painter.panel(Skin::Panel, Area::new(306 - WIDTH / 2, top, WIDTH + 28, height));
        let heading = Pen::new(YELLOW).scaled(2).centered();
        painter.text(&text.get(self.heading), point(320, top + 10), heading);
        self.menu.draw(painter, &labels, point(320, top + 46), WIDTH, time);
        if let Some(seed) = seed {
            let line = super::ending::seed_line(painter, text, seed, WIDTH);
            painter.text(&line, point(320, top + menu_end + 3), Pen::new(GREY).centered());
        }
        // At the canvas's foot they would lie over Arena's slots.
        let hints = [words.confirm(), words.hint(&[Button::Back], "menu-resume")];
        painter.prompt(&hints, point(320, top + height + 14));
    }
}
