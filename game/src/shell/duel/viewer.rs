//! Watching a replay of a duel.

use super::Way;
use crate::{
    duel::{
        DuelAssets, Recording,
        view::{Presenter, length_of},
    },
    engine::{
        Result, Runtime, SceneView, Ticks,
        audio::Cue,
        input::{Button, Gesture},
    },
    shell::{menu, routes::Route, transport::Transport},
    ui::paint::{painter::Painter, words::Words},
};
use std::rc::Rc;

pub struct Viewer {
    pub presenter: Presenter,
    duel: Rc<Recording>,
    transport: Transport,
    time: Ticks,
    length: Ticks,
}

impl Viewer {
    pub fn new(duel: Rc<Recording>, assets: &DuelAssets, runtime: &mut Runtime) -> Result<Self> {
        let mut presenter = Presenter::new(&duel, assets, runtime)?;
        duel.rounds.iter().for_each(|round| presenter.queue(round));
        Ok(Self {
            presenter,
            length: length_of(&duel.rounds),
            duel,
            transport: Transport::default(),
            time: Ticks::ZERO,
        })
    }

    pub fn tick(
        &mut self,
        runtime: &mut Runtime,
        gesture: Gesture,
        cues: &mut Vec<Cue>,
    ) -> Option<Route> {
        if menu::goes_back(gesture, cues) {
            return Some(Route::Back);
        }
        if gesture.menu == Some(Button::Confirm) && self.presenter.is_idle() {
            return Some(Route::Duel(Way::Watch(self.duel.clone())));
        }
        let mut heard = Vec::new();
        for _ in 0..self.transport.respond(gesture, cues) {
            self.presenter.tick(runtime, &mut heard);
            self.time = self.length.min(Ticks(self.time.0 + 1));
        }
        cues.extend(self.transport.audible(heard));
        None
    }

    pub fn draw(&self, painter: &mut Painter, words: Words) -> SceneView {
        self.presenter.draw(painter, words.text);
        self.transport.draw(painter, words, (self.time, self.length), None);
        self.presenter.scene_view()
    }
}
