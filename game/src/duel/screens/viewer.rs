//! Watching a replay of a duel.

use super::follow_music_keys;
use crate::{
    duel::{prelude::*, scripts::stage_scene::StageScene, view::*},
    ui::replay_controls::*,
};
use std::sync::Arc;

pub struct Viewer {
    pub presenter: Presenter,
    duel: Arc<Recording>,
    controls: ReplayControls,
    time: Ticks,
    length: Ticks,
}

pub fn open(duel: Arc<Recording>) -> Next {
    let load = async move |assets: Assets| {
        let duel_assets = DuelAssets::load(&assets).await?;
        let stage = StageScene::load(&assets, &duel_assets.scene_of(&duel.stage)).await?;
        Ok((stage, duel_assets, duel))
    };
    Next::load(load, |(stage, assets, duel), cx| {
        let mut presenter = Presenter::new(&duel, &assets, stage, cx.runtime);
        duel.rounds.iter().for_each(|round| presenter.queue(round));
        let (controls, length) = (ReplayControls::default(), length_of(&duel.rounds));
        Ok(Next::push(Viewer { presenter, duel, controls, time: Ticks::ZERO, length }))
    })
}

impl Viewer {
    fn play(&mut self, ticks: u32, cx: &mut Context) {
        (0..ticks).for_each(|_| self.presenter.tick(cx));
        self.time = self.length.min(self.time + Ticks(ticks));
    }
}

impl Screen for Viewer {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        follow_music_keys(cx);
        if cx.goes_back() {
            return Some(Next::back());
        }
        if cx.gesture.menu == Some(Button::Confirm) && self.presenter.is_idle() {
            return Some(Next::leave().then(open(self.duel.clone())));
        }
        let (order, earlier) = (self.controls.respond((self.time, self.length), cx), cx.cues.len());
        match order {
            Order::Play(ticks) => {
                self.play(ticks, cx);
                self.controls.quieten(cx.cues, earlier);
            }
            Order::Seek(time) => {
                if time < self.time {
                    self.time = Ticks::ZERO;
                    self.presenter.rewind(&self.duel, cx.runtime);
                }
                self.play((time - self.time).min(LONGEST_LEAP).0, cx);
                cx.cues.truncate(earlier);
                if self.time == time {
                    self.controls.arrive();
                }
            }
        }
        None
    }

    fn appear(&mut self, cx: &mut Context) {
        cx.loop_music(COMBAT_MUSIC);
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.presenter.draw(painter);
    }

    fn draw(&self, painter: &mut Painter) {
        self.controls.draw(painter, (self.time, self.length), None);
    }
}
