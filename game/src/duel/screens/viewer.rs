//! Watching a replay of a duel.

use super::{follow_music_keys, loading::with_assets};
use crate::{
    duel::{
        prelude::*,
        view::{log::Log, *},
    },
    ui::replay_controls::*,
};
use std::sync::Arc;

pub struct Viewer {
    pub presenter: Presenter,
    duel: Arc<Recording>,
    controls: ReplayControls,
    time: Ticks,
    length: Ticks,
    /// While it is open, in the place of the controls.
    log: Option<Log>,
}

pub fn open(duel: Arc<Recording>) -> Next {
    with_assets(|own, _| {
        let load =
            async move |assets: Assets| Ok((ViewAssets::load(&duel, &own, &assets).await?, duel));
        Ok(Next::load(load, |(view, duel), cx| Ok(Next::push(Viewer::new(duel, view, cx.runtime)))))
    })
}

impl Viewer {
    fn new(duel: Arc<Recording>, view: ViewAssets, runtime: &mut Runtime) -> Self {
        let mut presenter = Presenter::new(&duel, view, runtime);
        presenter.rewind(&duel, runtime);
        let (controls, length) = (ReplayControls::default(), length_of(&duel));
        Self { presenter, duel, controls, time: Ticks::ZERO, length, log: None }
    }

    fn play(&mut self, ticks: u32, cx: &mut Context) {
        (0..ticks).for_each(|_| self.presenter.tick(cx));
        self.time = self.length.min(self.time + Ticks(ticks));
    }
}

impl Screen for Viewer {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        follow_music_keys(cx);
        if Log::takes(&mut self.log, self.presenter.shown(&self.duel.rounds), cx) {
            return None;
        }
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
        cx.loop_music(&self.presenter.music);
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.presenter.draw(painter);
    }

    fn draw(&self, painter: &mut Painter) {
        let (id, height) = match self.log {
            Some(log) => {
                log.draw(
                    painter,
                    self.presenter.shown(&self.duel.rounds),
                    &self.presenter.fighters,
                );
                ("hint-back", abilities::HEIGHT + 24)
            }
            None => {
                self.controls.draw(painter, (self.time, self.length), None);
                ("hint-log", 78)
            }
        };
        painter.prompt(
            &[painter.hint(&[Button::DuelLog], id)],
            painter.foot(height).row(0, 24).center(),
        );
    }
}
