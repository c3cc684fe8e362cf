//! The pause menu of every mode. It lies over the game, as do the pages that it opens.

use super::settings::SettingsScreen;
use crate::{engine::input::Group, ui::prelude::*};

const WIDTH: i32 = 240;

pub struct Pause {
    heading: &'static str,
    choices: Choices,
    /// It is named below the menu.
    seed: Option<String>,
}

impl Pause {
    /// Closes it, and lets the sound go on.
    pub fn resume() -> Next {
        Next::tell(|_: &mut Self, cx| {
            cx.cues.push(Cue::Resume);
            Some(Next::back())
        })
    }

    /// `own` are the mode's items, and `group` the page of bindings that the settings offer first.
    pub fn new(own: impl IntoIterator<Item = Choice>, group: Group, seed: Option<String>) -> Self {
        let settings = move || Next::overlay(SettingsScreen::offering(group));
        let common =
            [Choice::new("menu-resume", Self::resume), Choice::new("menu-settings", settings)];
        Self { heading: "paused", choices: Choices::new(common.into_iter().chain(own)), seed }
    }

    /// Holds all that is sounding.
    pub fn open(self, cx: &mut Context) -> Next {
        cx.cues.extend([Cue::Suspend, Cue::Play(sound!("pause"))]);
        Next::overlay(self)
    }

    /// For a game that goes on behind it.
    pub fn open_online(self, cx: &mut Context) -> Next {
        cx.play(sound!("pause"));
        Next::overlay(Self { heading: "pause-online", ..self })
    }
}

impl Screen for Pause {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let gesture = cx.gesture.unless_repeated();
        let is_pause =
            gesture.play == Some(Button::Pause) || gesture.arena == Some(Button::ArenaPause);
        cx.gesture = Gesture { menu: gesture.menu.or(is_pause.then_some(Button::Back)), ..gesture };
        if cx.goes_back() { Some(Self::resume()) } else { self.choices.respond(cx) }
    }

    fn draw(&self, painter: &mut Painter) {
        let heights = [42, self.choices.height(), self.seed.as_ref().map_or(4, |_| 22)];
        let [room, _] = painter.canvas.rows([Fill, Px(8)]);
        let panel = room.centered(point(WIDTH, heights.iter().sum::<i32>() + 12));
        let [_, inside] = panel.inset(14, 0).rows([Px(4), Fill]);
        let [heading, choices, seed] = inside.rows(heights.map(Px));
        painter.panel(Skin::Panel, panel);
        painter.label(self.heading, heading, YELLOW.scaled(2).centered());
        self.choices.draw(painter, choices);
        self.seed.iter().for_each(|text| painter.seed(text, seed, GREY.centered()));
        // At the canvas's foot they would lie over Arena's slots.
        let hints = [painter.confirm(), painter.hint(&[Button::Back], "menu-resume")];
        painter.prompt(&hints, painter.below(panel.y() + panel.h()).row(0, 28).center());
    }
}
