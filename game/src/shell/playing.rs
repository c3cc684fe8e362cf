//! The screen of a run in progress: play, its pause menu, its saving, and the trace on standard
//! output.

use super::{Launch, how_to_play, pause::Pause, profile::Profile, routes::Route, starter::Start};
use crate::{
    engine::{
        Result, Runtime, SceneView, Ticks,
        audio::Cue,
        input::{Button, Controls, Group},
        settings::Settings,
    },
    escape::{
        bot::{Bot, BotKind},
        replay::Ghost,
        run::{Run, Status, report::Report},
        view::Presenter,
    },
    ui::paint::{painter::Painter, words::Words},
};
use std::io;

/// The most play that a killed process loses, on a disk that keeps up.
const SAVE_PERIOD: Ticks = Ticks::from_seconds(2);

/// What a run in the window prints: the lines of `drive`, at the start of each level and
/// whenever the hero has finished an action.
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

pub struct Playing {
    pub play: Presenter,
    bot: Option<Bot>,
    pause: Option<Pause<Route>>,
    /// Nobody is at the keys, so another window taking the focus pauses nothing.
    unattended: bool,
    /// The run's time when it was last kept.
    kept_at: Ticks,
    trace: Trace,
    trace_is_due: bool,
}

impl Playing {
    /// A run that is under way waits behind the pause menu.
    pub fn new(
        run: Run,
        ghost: Option<Ghost>,
        launch: &Launch,
        runtime: &Runtime,
        cues: &mut Vec<Cue>,
    ) -> Self {
        let is_fresh = run.ticks == Ticks::ZERO;
        let mut playing = Self {
            kept_at: run.ticks,
            play: Presenter::new(run, ghost, is_fresh && !launch.autoplay, runtime, cues),
            bot: launch.autoplay.then(|| Bot::new(BotKind::Paced)),
            pause: None,
            unattended: launch.is_unattended(),
            trace: launch.trace,
            trace_is_due: true,
        };
        if !is_fresh {
            playing.pause(cues);
        }
        playing
    }

    pub fn run(&self) -> &Run {
        &self.play.run
    }

    pub fn enter_next_level(&mut self, runtime: &mut Runtime, cues: &mut Vec<Cue>) -> Result<()> {
        self.trace_is_due = true;
        self.play.enter_next_level(runtime, cues)
    }

    fn pause(&mut self, cues: &mut Vec<Cue>) {
        let exits = vec![
            ("menu-same-seed", Route::Start(Start::SameSeed)),
            ("menu-new-run", Route::Start(Start::Again)),
            ("menu-title", Route::Title),
        ];
        self.pause = Some(Pause::begin(exits, Group::Escape, cues));
    }

    /// Keeps the run as it is left, unless its end was kept already.
    pub fn leave(&self, profile: &mut Profile) {
        if self.run().recording.as_ref().is_some_and(|recording| !recording.is_over()) {
            profile.keep(self.run(), true);
        }
    }

    pub fn tick(
        &mut self,
        runtime: &mut Runtime,
        (controls, profile): (&Controls, &mut Profile),
        cues: &mut Vec<Cue>,
    ) -> Result<Option<Route>> {
        let gesture = controls.gesture();
        if self.pause.is_some() {
            let exit = Pause::follow(&mut self.pause, gesture, &mut profile.settings, cues);
            self.print_trace(runtime)?;
            return Ok(exit);
        }
        let was_playing = self.run().status(runtime) == Status::Playing;
        let is_away = controls.player_is_away() && !self.unattended;
        if was_playing && (gesture.play == Some(Button::Pause) || is_away) {
            self.pause(cues);
            profile.keep(self.run(), false);
            return Ok(None);
        }
        let intent = match &mut self.bot {
            Some(bot) => bot.press(&self.play.run, runtime).into(),
            None => self.play.intent_of(controls),
        };
        self.play.run.calm = !profile.settings.flashes_and_shake;
        if self.run().level_ticks == Ticks::ZERO && intent.pressed.is_none() && !self.unattended {
            self.play.wait(runtime)?;
        } else {
            self.play.tick(runtime, intent, cues)?;
        }
        if was_playing {
            self.keep_if_due(runtime, profile);
        }
        self.print_trace(runtime)?;
        Ok(self.play.is_over(runtime).then_some(Route::Onward))
    }

    fn keep_if_due(&mut self, runtime: &Runtime, profile: &mut Profile) {
        let (run, status) = (&self.play.run, self.run().status(runtime));
        let is_due = run.ticks.0 - self.kept_at.0 >= SAVE_PERIOD.0 && profile.writer.is_idle();
        if is_due || status != Status::Playing {
            profile.keep(run, matches!(status, Status::Won | Status::Lost(_)));
            self.kept_at = run.ticks;
        }
    }

    fn print_trace(&mut self, runtime: &Runtime) -> Result<()> {
        let run = &self.play.run;
        self.trace_is_due |= self.pause.is_none() && run.has_news(runtime);
        let has_ended = matches!(run.status(runtime), Status::Won | Status::Lost(_));
        if self.trace != Trace::Off
            && self.trace_is_due
            && (has_ended || run.awaits_action(runtime))
        {
            self.trace_is_due = false;
            Report::of(run, runtime, self.trace == Trace::Revealed).print(&mut io::stdout())?;
        }
        Ok(())
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        words: Words,
        (runtime, settings): (&Runtime, &Settings),
        time: Ticks,
    ) -> SceneView {
        self.play.draw(painter, words, runtime, self.pause.is_none());
        if let Some(pause) = &self.pause {
            let seed = self.run().seed.to_string();
            pause.draw(painter, (words, settings, time), Some(&seed), |painter, _| {
                how_to_play::draw(painter, words, self.run().labels(runtime), time)
            });
        }
        self.play.scene_view(runtime)
    }
}
