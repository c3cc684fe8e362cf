//! The screen of a run in progress: play, its pause menu, and the trace on standard output.

use super::{
    Launch, Route,
    pause::{Choice, Pause},
};
use crate::{
    escape::{Bot, BotKind, Report, Run, Status, show::Play},
    platform::{
        Result, SceneView, Ticks,
        audio::{Cue, Sfx},
        host::Host,
        input::{Button, Controls},
        painter::Painter,
        words::Words,
    },
};
use std::io;

/// What a run in the window prints: the lines of `drive`, at the start of each level and
/// whenever the hero has finished an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
    play: Play,
    pause: Option<Pause>,
    /// Nobody is at the keys, so another window taking the focus pauses nothing.
    unattended: bool,
    trace: Trace,
    trace_is_due: bool,
}

impl Playing {
    pub fn new(run: Run, launch: &Launch, host: &Host, cues: &mut Vec<Cue>) -> Self {
        let bot = launch.autoplay.then(|| Bot::new(BotKind::Paced));
        Self {
            play: Play::new(run, bot, host, cues),
            pause: None,
            unattended: launch.autoplay || launch.window.frame_times.is_some(),
            trace: launch.trace,
            trace_is_due: true,
        }
    }

    pub fn run(&self) -> &Run {
        &self.play.run
    }

    pub fn into_next_level(self, host: &mut Host, cues: &mut Vec<Cue>) -> Result<Self> {
        Ok(Self { play: self.play.into_next_level(host, cues)?, trace_is_due: true, ..self })
    }

    pub fn tick(
        &mut self,
        host: &mut Host,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Result<Option<Route>> {
        if let Some(pause) = &mut self.pause {
            return Ok(match pause.respond(controls.pressed(), cues) {
                Some(Choice::Resume) => {
                    self.pause = None;
                    cues.push(Cue::Resume);
                    None
                }
                Some(Choice::Leave(route)) => Some(route),
                None => None,
            });
        }
        let wants_pause =
            controls.pressed() == Some(Button::Back) || controls.focus_lost() && !self.unattended;
        if wants_pause && self.run().status(host) == Status::Playing {
            self.pause = Some(Pause::default());
            cues.extend([Cue::Suspend, Cue::Play(Sfx::Pause)]);
            return Ok(None);
        }
        self.play.tick(host, controls, cues)?;
        self.print_trace(host)?;
        Ok(self.play.is_over(host).then_some(Route::Onward))
    }

    fn print_trace(&mut self, host: &Host) -> Result<()> {
        let run = &self.play.run;
        self.trace_is_due |= run.has_news(host);
        let has_ended = matches!(run.status(host), Status::Won | Status::Lost(_));
        if self.trace != Trace::Off && self.trace_is_due && (has_ended || run.awaits_action(host)) {
            self.trace_is_due = false;
            Report::of(run, host, self.trace == Trace::Revealed).print(&mut io::stdout())?;
        }
        Ok(())
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, host: &Host, time: Ticks) -> SceneView {
        self.play.draw(painter, words, host, self.pause.is_none());
        if let Some(pause) = &self.pause {
            pause.draw(painter, words, self.run(), time);
        }
        self.play.scene_view(host)
    }
}
