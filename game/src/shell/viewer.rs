//! Watching a replay of Escape.

use super::{
    Route, menu,
    starter::{Replay, Start},
    transport::Transport,
};
use crate::{
    escape::{Run, Status, replay::Playback, show::Play},
    platform::{
        Result, SceneView,
        audio::Cue,
        host::Host,
        input::{Button, Gesture},
        painter::Painter,
        storage::Notice,
        words::Words,
    },
};

pub struct Viewer {
    pub play: Play,
    replay: Replay,
    transport: Transport,
    /// The run has stopped at the first tick that is not as recorded.
    differs: bool,
}

impl Viewer {
    pub fn new(staged: Run, replay: Replay, host: &mut Host, cues: &mut Vec<Cue>) -> Result<Self> {
        let run = staged.animated().begin(host)?;
        let play = Play::new(run, None, false, host, cues);
        Ok(Self { play, replay, transport: Transport::default(), differs: false })
    }

    pub fn tick(
        &mut self,
        host: &mut Host,
        gesture: Gesture,
        (cues, notices): (&mut Vec<Cue>, &mut Vec<Notice>),
    ) -> Result<Option<Route>> {
        let has_ended = self.differs || self.play.run.ticks >= self.replay.recording.ticks();
        match gesture.menu {
            _ if menu::goes_back(gesture, cues) => return Ok(Some(Route::Back)),
            Some(Button::Retry) => return Ok(Some(Route::Start(Start::Race(self.replay.clone())))),
            Some(Button::Confirm) if has_ended => {
                return Ok(Some(Route::Watch(self.replay.clone())));
            }
            _ => {}
        }
        let mut heard = Vec::new();
        for _ in 0..self.transport.respond(gesture, cues) {
            if !self.differs && !self.step(host, &mut heard)? {
                self.differs = true;
                notices.push(Notice::differs(&self.replay.path, self.play.run.ticks));
            }
        }
        cues.extend(self.transport.audible(heard));
        Ok(None)
    }

    /// Shows one more tick, and says whether it was as recorded.
    fn step(&mut self, host: &mut Host, cues: &mut Vec<Cue>) -> Result<bool> {
        let (playback, play) = (Playback(&self.replay.recording), &mut self.play);
        match play.run.status(host) {
            Status::Playing if !playback.goes_on(&play.run) => return Ok(true),
            Status::Playing => play.tick(host, playback.next_action(&play.run).into(), cues)?,
            Status::BetweenLevels if play.is_over(host) && playback.has_next_level(&play.run) => {
                play.enter_next_level(host, cues)?
            }
            _ if play.is_over(host) => return Ok(true),
            _ => return play.tick(host, None.into(), cues).map(|()| true),
        }
        Ok(playback.agrees(&play.run, host))
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, host: &Host) -> SceneView {
        self.play.draw(painter, words, host, false);
        let times = (self.play.run.ticks, self.replay.recording.ticks());
        self.transport.draw(painter, words, times, Some(words.hint(&[Button::Retry], "hint-race")));
        self.play.scene_view(host)
    }
}
