//! Watching a replay of a duel.

use super::Way;
use crate::{
    duel::{
        Cast, Recording,
        show::{Show, length_of},
    },
    platform::{
        Result, SceneView, Ticks,
        audio::Cue,
        host::Host,
        input::{Button, Gesture},
        painter::Painter,
        words::Words,
    },
    shell::{Route, menu, transport::Transport},
};
use std::rc::Rc;

pub struct Viewer {
    pub show: Show,
    duel: Rc<Recording>,
    transport: Transport,
    time: Ticks,
    length: Ticks,
}

impl Viewer {
    pub fn new(duel: Rc<Recording>, cast: &Cast, host: &mut Host) -> Result<Self> {
        let mut show = Show::new(&duel, cast, host)?;
        duel.rounds.iter().for_each(|round| show.queue(round));
        Ok(Self {
            show,
            length: length_of(&duel.rounds),
            duel,
            transport: Transport::default(),
            time: Ticks::ZERO,
        })
    }

    pub fn tick(
        &mut self,
        host: &mut Host,
        gesture: Gesture,
        cues: &mut Vec<Cue>,
    ) -> Option<Route> {
        if menu::goes_back(gesture, cues) {
            return Some(Route::Back);
        }
        if gesture.menu == Some(Button::Confirm) && self.show.is_idle() {
            return Some(Route::Duel(Way::Watch(self.duel.clone())));
        }
        let mut heard = Vec::new();
        for _ in 0..self.transport.respond(gesture, cues) {
            self.show.tick(host, &mut heard);
            self.time = self.length.min(Ticks(self.time.0 + 1));
        }
        cues.extend(self.transport.audible(heard));
        None
    }

    pub fn draw(&self, painter: &mut Painter, words: Words) -> SceneView {
        self.show.draw(painter, words.text);
        self.transport.draw(painter, words, (self.time, self.length), None);
        self.show.scene_view()
    }
}
