//! The screen of a run in progress: play, its saving, and the trace on standard output.

use super::{ending, how_to_play::HowToPlay, prelude::*};
use crate::{
    engine::{input::Group, json::print_json},
    escape::{bot::*, run::report::Report},
    ui::{screen::Trace, screens::pause::Pause},
};
use std::io;

/// The most play that a killed process loses, on a disk that keeps up.
const SAVE_PERIOD: Ticks = Ticks::from_seconds(2);

pub struct Playing {
    pub presenter: Presenter,
    pub dealt: Arc<Dealt>,
    mode: EscapeMode,
    bot: Option<Bot>,
    /// The run's time when it was last kept.
    kept_at: Ticks,
    trace_is_due: bool,
}

impl Playing {
    /// A run that is under way waits behind the pause menu.
    pub fn open(run: Run, ghost: Option<Ghost>, dealt: Arc<Dealt>, cx: &mut Context) -> Next {
        let (kept_at, autoplay) = (run.ticks(), cx.options.autoplay);
        let presenter = Presenter::new(run, ghost, kept_at == Ticks::ZERO && !autoplay, cx);
        let (mode, bot) =
            (cx.modes.get::<EscapeMode>().clone(), autoplay.then(|| Bot::new(BotKind::Paced)));
        let playing = Self { presenter, dealt, mode, bot, kept_at, trace_is_due: true };
        let pause = (kept_at > Ticks::ZERO).then(|| playing.pause(cx));
        pause.into_iter().fold(Next::push(playing), Next::then)
    }

    pub fn run(&self) -> &Run {
        &self.presenter.run
    }

    fn pause(&self, cx: &mut Context) -> Next {
        let restart =
            |id, start: Start| Choice::new(id, move || Next::leave().then(start.clone().go()));
        let labels = self.run().labels;
        let own = [
            Choice::new("menu-how-to-play", move || Next::overlay(HowToPlay(labels))),
            restart("menu-same-seed", Start::SameSeed(self.dealt.clone())),
            restart("menu-new-run", Start::Again(self.dealt.clone())),
            Choice::new("menu-title", Next::title),
        ];
        Pause::new(own, Group::Escape, Some(self.run().course.seed.to_string())).open(cx)
    }

    fn keep(&mut self, is_left: bool, profile: &mut Profile) {
        self.kept_at = self.run().ticks();
        self.mode.keep(self.dealt.heading.with_play_of(self.run()), is_left, profile);
    }

    fn play(&mut self, cx: &mut Context) -> Result<Option<Next>> {
        let (was_playing, is_unattended) =
            (self.run().status() == Status::Playing, cx.options.is_unattended());
        if was_playing
            && (cx.gesture.play == Some(Button::Pause)
                || cx.controls.player_is_away() && !is_unattended)
        {
            self.keep(false, cx.profile);
            return Ok(Some(self.pause(cx)));
        }
        let intent = match &mut self.bot {
            Some(bot) => bot.press(&self.presenter.run, cx.runtime).into(),
            None => self.presenter.intent_of(cx.controls),
        };
        if self.run().leg().ticks == Ticks::ZERO && intent.pressed.is_none() && !is_unattended {
            self.presenter.wait(cx)?;
        } else {
            self.presenter.tick(intent, cx)?;
        }

        let (run, status) = (&self.presenter.run, self.run().status());
        let is_due = run.ticks().0 - self.kept_at.0 >= SAVE_PERIOD.0 && cx.profile.writer.is_idle();
        self.trace_is_due |= !run.log.events.is_empty();
        if was_playing && (is_due || status != Status::Playing) {
            self.keep(status.is_over(), cx.profile);
        }
        self.print_trace(cx)?;
        Ok(self.presenter.is_over().then(|| self.onward(cx)))
    }

    /// From a level that is over: to the next, or to the run's ending.
    fn onward(&self, cx: &Context) -> Next {
        match self.run().status() {
            Status::BetweenLevels => Next::wipe().then(Next::tell(|playing: &mut Self, cx| {
                playing.trace_is_due = true;
                Next::or_crash(playing.presenter.enter_next_level(cx).map(|()| None))
            })),
            _ if cx.options.repeats() => Next::leave().then(Start::Again(self.dealt.clone()).go()),
            _ => Next::leave().then(ending::open(&self.presenter, self.dealt.clone())),
        }
    }

    fn print_trace(&mut self, cx: &Context) -> Result<()> {
        let (run, trace) = (&self.presenter.run, cx.options.trace);
        if trace != Trace::Off
            && self.trace_is_due
            && (run.status().is_over() || run.awaits_action())
        {
            self.trace_is_due = false;
            print_json(&mut io::stdout(), &Report::of(run, cx.runtime, trace == Trace::Revealed))?;
        }
        Ok(())
    }
}

impl Screen for Playing {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        Next::or_crash(self.play(cx))
    }

    fn tick_behind(&mut self, cx: &mut Context) -> Option<Next> {
        Next::or_crash(self.print_trace(cx).map(|()| None))
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.presenter.draw(painter);
    }

    fn draw(&self, painter: &mut Painter) {
        self.presenter.draw_prompts(painter);
    }

    /// The level has its own music.
    fn appear(&mut self, _: &mut Context) {}

    /// A run that is over was kept as it ended.
    fn close(&mut self, profile: &mut Profile) {
        if !self.run().status().is_over() {
            self.keep(true, profile);
        }
    }
}
