//! Watching a replay of Escape.

use super::prelude::*;
use crate::ui::replay_controls::ReplayControls;

pub struct Viewer {
    pub presenter: Presenter,
    replay: Replay,
    controls: ReplayControls,
    /// The run has stopped at the first tick that is not as recorded.
    differs: bool,
}

pub fn open(replay: Replay) -> Next {
    Next::run(|cx| {
        let library = cx.modes.get::<EscapeMode>().library.clone();
        let read = async move |_| Ok((library.course_of(&replay).await?, replay));
        Ok(Next::load(read, |(course, replay), cx| {
            let presenter = Presenter::new(Run::watch(&course, cx.runtime)?, None, false, cx);
            let controls = ReplayControls::default();
            Ok(Next::push(Viewer { presenter, replay, controls, differs: false }))
        }))
    })
}

impl Viewer {
    fn play(&mut self, cx: &mut Context) -> Result<()> {
        let ticks = self.controls.respond(cx);
        let earlier = cx.cues.len();
        for _ in 0..ticks {
            if !self.differs && !self.step(cx)? {
                self.differs = true;
                cx.profile.tell(Notice::differs(&self.replay.path, self.presenter.run.ticks()));
            }
        }
        self.controls.quieten(cx.cues, earlier);
        Ok(())
    }

    /// Shows one more tick, and says whether it was as recorded.
    fn step(&mut self, cx: &mut Context) -> Result<bool> {
        let (recording, presenter) = (&self.replay.recording, &mut self.presenter);
        match presenter.run.status() {
            Status::Playing if !recording.goes_on(&presenter.run) => return Ok(true),
            Status::Playing => presenter.tick(recording.next_action(&presenter.run).into(), cx)?,
            Status::BetweenLevels
                if presenter.is_over() && recording.has_next_level(&presenter.run) =>
            {
                presenter.enter_next_level(cx)?
            }
            _ if presenter.is_over() => return Ok(true),
            _ => return presenter.tick(None.into(), cx).map(|()| true),
        }
        Ok(recording.agrees(&presenter.run))
    }
}

impl Screen for Viewer {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let has_ended = self.differs || self.presenter.run.ticks() >= self.replay.recording.ticks();
        match cx.gesture.menu {
            Some(Button::Retry) => Some(Next::leave().then(Start::Race(self.replay.clone()).go())),
            Some(Button::Confirm) if has_ended => {
                Some(Next::leave().then(open(self.replay.clone())))
            }
            Some(Button::Back) => cx.goes_back().then(Next::back),
            _ => Next::or_crash(self.play(cx).map(|()| None)),
        }
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.presenter.draw(painter);
    }

    fn draw(&self, painter: &mut Painter) {
        let times = (self.presenter.run.ticks(), self.replay.recording.ticks());
        self.controls.draw(painter, times, Some(painter.hint(&[Button::Retry], "hint-race")));
    }

    /// The level has its own music.
    fn appear(&mut self, _: &mut Context) {}
}
