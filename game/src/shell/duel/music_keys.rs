//! The four keys that pause, resume, halve and restore the music, for as long as Duel is played.

use crate::{
    engine::{
        Ticks,
        audio::{Cue, Hush},
        input::{Button, Controls},
        render::palette::WHITE,
        text::Text,
    },
    shell::screen::Screen,
    ui::paint::painter::{Painter, Pen},
};

pub const KEYS: [(Button, Hush); 4] = [
    (Button::MusicResume, Hush::Resume),
    (Button::MusicPause, Hush::Pause),
    (Button::MusicHalf, Hush::Half),
    (Button::MusicFull, Hush::Full),
];
const SHOWN: Ticks = Ticks(90);

/// The last one pressed, and for how much longer that is said.
#[derive(Default)]
pub struct MusicKeys(Option<(Button, Ticks)>);

impl MusicKeys {
    pub(in crate::shell) fn tick(
        &mut self,
        controls: &Controls,
        screen: &Screen,
        cues: &mut Vec<Cue>,
    ) {
        if self.0.take_if(|_| !screen.is_a_duel()).is_some() {
            cues.extend([Cue::Hush(Hush::Full), Cue::Hush(Hush::Resume)]);
        }
        self.0.iter_mut().for_each(|(_, left)| left.count_down());
        // In the settings, one of them may be on its way to a new use.
        let is_in_settings = matches!(screen, Screen::Combat(combat) if combat.is_in_settings());
        let input = controls.gesture().input.filter(|_| screen.is_a_duel() && !is_in_settings);
        let is_pressed = |(button, _): &(Button, Hush)| {
            input.is_some_and(|input| controls.bindings.has(*button, input))
        };
        if let Some((button, hush)) = KEYS.into_iter().find(is_pressed) {
            self.0 = Some((button, SHOWN));
            cues.push(Cue::Hush(hush));
        }
    }

    pub fn draw(&self, painter: &mut Painter, text: &Text) {
        if let Some((button, _)) = self.0.filter(|&(_, left)| left > Ticks::ZERO) {
            painter.banner(&text.get(&format!("button-{button}")), 204, Pen::new(WHITE));
        }
    }
}
