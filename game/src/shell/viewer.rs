//! Watching a replay of Escape.

use super::{
    menu,
    routes::Route,
    starter::{Replay, Start},
    transport::Transport,
};
use crate::{
    engine::{
        Result, Runtime, SceneView,
        audio::Cue,
        input::{Button, Gesture},
        storage::Notice,
    },
    escape::{
        replay::Playback,
        run::{Run, Status},
        view::Presenter,
    },
    ui::paint::{painter::Painter, words::Words},
};

pub struct Viewer {
    pub play: Presenter,
    replay: Replay,
    transport: Transport,
    /// The run has stopped at the first tick that is not as recorded.
    differs: bool,
}

impl Viewer {
    pub fn new(
        staged: Run,
        replay: Replay,
        runtime: &mut Runtime,
        cues: &mut Vec<Cue>,
    ) -> Result<Self> {
        let run = staged.animated().begin(runtime)?;
        let play = Presenter::new(run, None, false, runtime, cues);
        Ok(Self { play, replay, transport: Transport::default(), differs: false })
    }

    pub fn tick(
        &mut self,
        runtime: &mut Runtime,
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
            if !self.differs && !self.step(runtime, &mut heard)? {
                self.differs = true;
                notices.push(Notice::differs(&self.replay.path, self.play.run.ticks));
            }
        }
        cues.extend(self.transport.audible(heard));
        Ok(None)
    }

    /// Shows one more tick, and says whether it was as recorded.
    fn step(&mut self, runtime: &mut Runtime, cues: &mut Vec<Cue>) -> Result<bool> {
        let (playback, play) = (Playback(&self.replay.recording), &mut self.play);
        match play.run.status(runtime) {
            Status::Playing if !playback.goes_on(&play.run) => return Ok(true),
            Status::Playing => play.tick(runtime, playback.next_action(&play.run).into(), cues)?,
            Status::BetweenLevels
                if play.is_over(runtime) && playback.has_next_level(&play.run) =>
            {
                play.enter_next_level(runtime, cues)?
            }
            _ if play.is_over(runtime) => return Ok(true),
            _ => return play.tick(runtime, None.into(), cues).map(|()| true),
        }
        Ok(playback.agrees(&play.run, runtime))
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, runtime: &Runtime) -> SceneView {
        self.play.draw(painter, words, runtime, false);
        let times = (self.play.run.ticks, self.replay.recording.ticks());
        self.transport.draw(painter, words, times, Some(words.hint(&[Button::Retry], "hint-race")));
        self.play.scene_view(runtime)
    }
}
