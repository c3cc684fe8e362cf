//! The screen of a run in progress: play, its saving, and the trace on standard output.

use super::{cleared, ending, how_to_play::HowToPlay, pack_levels, prelude::*};
use crate::{
    engine::{input::Group, json::print_json},
    escape::{bot::*, run::report::Report},
    ui::{screen::Trace, screens::pause::Pause},
};
use std::io;

/// The most play that a killed process loses, on a disk that keeps up.
const SAVE_PERIOD: Ticks = Ticks::from_seconds(2);

/// A room without a clock stands still once the player has done nothing for this long.
const PATIENCE: Ticks = Ticks::from_seconds(60);
/// Undo repeats once it has been held for this long.
const UNDO_DELAY: Ticks = Ticks(24);
const UNDO_TICKS: u32 = 6;

pub struct Playing {
    pub presenter: Presenter,
    pub dealt: Arc<Dealt>,
    mode: EscapeMode,
    bot: Option<Bot>,
    /// The run's time when it was last kept.
    kept_at: Ticks,
    /// Since the hero last acted.
    idle: Ticks,
    undo_held: Ticks,
    trace_is_due: bool,
}

impl Playing {
    /// A run that is under way waits behind the pause menu.
    pub fn open(run: Run, ghost: Option<Ghost>, dealt: Arc<Dealt>, cx: &mut Context) -> Next {
        let (kept_at, autoplay) = (run.ticks(), cx.options.autoplay);
        let presenter = Presenter::new(run, ghost, kept_at == Ticks::ZERO && !autoplay, cx);
        let (mode, bot) =
            (cx.modes.get::<EscapeMode>().clone(), autoplay.then(|| Bot::new(BotKind::Paced)));
        let playing = Self {
            presenter,
            dealt,
            mode,
            bot,
            kept_at,
            idle: Ticks::ZERO,
            undo_held: Ticks::ZERO,
            trace_is_due: true,
        };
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
        let start_again = match self.run().has_history() {
            true => vec![Choice::new("action-restart", || {
                Pause::resume().then(Next::tell(|playing: &mut Self, cx| {
                    Next::or_crash(playing.go_back(true, cx).map(|()| None))
                }))
            })],
            false => vec![
                restart("menu-same-seed", Start::SameSeed(self.dealt.clone())),
                restart("menu-new-run", Start::Again(self.dealt.clone())),
            ],
        };
        let way_out = match self.dealt.pack.clone() {
            Some((pack, _)) => Choice::new("menu-levels", move || {
                Next::title().then(pack_levels::show(pack.clone()))
            }),
            None => Choice::new("menu-title", Next::title),
        };
        let help = Choice::new("menu-how-to-play", move || Next::overlay(HowToPlay(labels)));
        let link = self.dealt.link().and_then(|link| link.offer(&cx.profile.settings));
        let own = [help].into_iter().chain(start_again).chain(link).chain([way_out]);
        let seed = (!self.run().has_history()).then(|| self.run().course.seed.to_string());
        Pause::new(own, Group::Escape, seed).open(cx)
    }

    fn keep(&mut self, is_left: bool, profile: &mut Profile) {
        self.kept_at = self.run().ticks();
        self.mode.keep(self.dealt.heading.with_play_of(self.run()), is_left, profile);
    }

    /// Whether the hero has died in a puzzle, where that can be undone.
    fn awaits_undo(&self) -> bool {
        self.bot.is_none()
            && self.run().has_history()
            && matches!(self.run().status(), Status::Lost(_))
    }

    fn go_back(&mut self, is_a_restart: bool, cx: &mut Context) -> Result<()> {
        if self.presenter.go_back(is_a_restart, cx)? {
            // Or a fuse would burn on between one undo and the next.
            (self.idle, self.trace_is_due) = (PATIENCE, true);
        }
        Ok(())
    }

    fn follow_undo(&mut self, cx: &mut Context) -> Result<()> {
        self.undo_held =
            Ticks(if cx.controls.strength(Button::Undo) > 0.0 { self.undo_held.0 + 1 } else { 0 });
        let repeats = self.undo_held >= UNDO_DELAY
            && self.undo_held.0.is_multiple_of(UNDO_TICKS)
            && self.run().can_undo_an_action();
        // A click on a hint has only a meaning in menus.
        match cx.gesture.play.or(cx.gesture.menu).or(repeats.then_some(Button::Undo)) {
            Some(button @ (Button::Undo | Button::Restart)) => {
                self.go_back(button == Button::Restart, cx)
            }
            _ => Ok(()),
        }
    }

    fn award_medal(&self, profile: &mut Profile) {
        let (level, steps) = (self.run().level_file(), self.run().steps);
        if let Some((pack, _)) = self.dealt.pack.as_ref().filter(|_| self.mode.keeps_progress)
            && let Some(index) = pack.index_of(&level.path)
        {
            let best = Best { medal: Medal::of(steps, level.par), steps };
            self.mode.archive.award(Medals::of(&pack.manifest, index, best), &mut profile.writer);
            self.mode.review_badges(profile);
        }
    }

    fn play(&mut self, cx: &mut Context) -> Result<Option<Next>> {
        let (is_open, is_unattended) = (
            self.run().status() == Status::Playing || self.awaits_undo(),
            cx.options.is_unattended(),
        );
        if is_open
            && (cx.gesture.play == Some(Button::Pause)
                || cx.controls.player_is_away() && !is_unattended)
        {
            if !self.awaits_undo() {
                self.keep(false, cx.profile);
            }
            return Ok(Some(self.pause(cx)));
        }
        if is_open && self.run().has_history() {
            self.follow_undo(cx)?;
        }
        let was_playing = self.run().status() == Status::Playing;
        let intent = match &mut self.bot {
            Some(bot) => bot.press(&self.presenter.run, cx.runtime).into(),
            None => self.presenter.intent_of(cx.controls),
        };
        let has_no_clock = self.run().level_file().plan.numbers.tuning.clock_seconds == 0;
        let stands_still = self.run().leg().ticks == Ticks::ZERO
            || was_playing && has_no_clock && self.idle >= PATIENCE;
        if stands_still && intent.pressed.is_none() && !is_unattended {
            self.presenter.wait(cx)?;
        } else {
            self.presenter.tick(intent, cx)?;
            self.idle = Ticks(if intent.pressed.or(self.run().log.action).is_some() {
                0
            } else {
                self.idle.0 + 1
            });
        }

        let (run, status) = (&self.presenter.run, self.run().status());
        let is_due =
            run.ticks().0.abs_diff(self.kept_at.0) >= SAVE_PERIOD.0 && cx.profile.writer.is_idle();
        self.trace_is_due |= !run.log.events.is_empty();
        if was_playing && run.leg().outcome == Some(Outcome::Cleared) {
            self.award_medal(cx.profile);
        }
        if was_playing && !self.awaits_undo() && (is_due || status != Status::Playing) {
            self.keep(status.is_over(), cx.profile);
        }
        self.print_trace(cx)?;
        Ok((self.presenter.is_over() && !self.awaits_undo()).then(|| self.onward(cx)))
    }

    /// From a level that is over: to the next, or to the run's ending.
    fn onward(&self, cx: &Context) -> Next {
        match self.run().status() {
            Status::BetweenLevels => Next::wipe().then(Next::tell(|playing: &mut Self, cx| {
                playing.trace_is_due = true;
                Next::or_crash(playing.presenter.enter_next_level(cx).map(|()| None))
            })),
            _ if cx.options.repeats() => Next::leave().then(Start::Again(self.dealt.clone()).go()),
            Status::Won if self.dealt.pack.is_some() || self.run().has_history() => {
                Next::leave().then(cleared::open(self.run(), self.dealt.clone(), cx.text))
            }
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
        painter.picture.fingers = Fingers::Walk;
        let corner = painter.canvas.size - point(32, 56);
        painter.touch_button(corner - point(0, BUTTON_PITCH), Button::Attack, Icon::Attack);
        painter.touch_button(corner, Button::Interact, Icon::Chest);
        painter.touch_button(point(corner.x, 66), Button::Pause, Icon::Pause);
    }

    fn resize(&mut self, runtime: &mut Runtime) {
        self.presenter.fit(runtime.canvas);
    }

    /// The level has its own music.
    fn appear(&mut self, _: &mut Context) {}

    /// A run that is over was kept as it ended. After a death that could be undone, its save stands.
    fn close(&mut self, profile: &mut Profile) {
        if !self.run().status().is_over() {
            self.keep(true, profile);
        }
    }
}
