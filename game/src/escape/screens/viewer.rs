//! Watching a replay of Escape.

use super::prelude::*;
use crate::ui::replay_controls::*;

pub struct Viewer {
    pub presenter: Presenter,
    replay: Replay,
    controls: ReplayControls,
    /// The run has stopped at the first tick that is not as recorded.
    differs: bool,
    /// A seek has left the music of another level playing, or none.
    needs_music: bool,
}

pub fn open(replay: Replay) -> Next {
    Next::run(|cx| {
        let library = cx.modes.get::<EscapeMode>().library.clone();
        let read = async move |_| Ok((library.course_of(&replay).await?.0, replay));
        Ok(Next::load(read, |(course, replay), cx| {
            let presenter = Presenter::new(Run::watch(&course, cx.runtime)?, None, false, cx);
            let controls = ReplayControls::default();
            Ok(Next::push(Viewer {
                presenter,
                replay,
                controls,
                differs: false,
                needs_music: false,
            }))
        }))
    })
}

impl Viewer {
    fn obey_controls(&mut self, cx: &mut Context) -> Result<()> {
        let agreed_so_far = !self.differs;
        match self.controls.respond(self.times(), cx) {
            Order::Play(ticks) => self.play(ticks, cx)?,
            Order::Seek(time) => self.seek(time, cx)?,
        }
        if agreed_so_far && self.differs {
            cx.profile.tell(Notice::differs(&self.replay.path, self.presenter.run.ticks()));
        }
        Ok(())
    }

    /// Where it is, and how long it is.
    fn times(&self) -> (Ticks, Ticks) {
        (self.presenter.run.ticks(), self.replay.recording.ticks())
    }

    fn play(&mut self, ticks: u32, cx: &mut Context) -> Result<()> {
        if ticks > 0 && self.needs_music && !self.presenter.run.status().is_over() {
            self.needs_music = false;
            self.presenter.start_music(cx);
        }
        let earlier = cx.cues.len();
        for _ in 0..ticks {
            self.differs = self.differs || !self.step(cx)?;
        }
        self.controls.quieten(cx.cues, earlier);
        Ok(())
    }

    fn seek(&mut self, time: Ticks, cx: &mut Context) -> Result<()> {
        let (recording, run) = (&self.replay.recording, &mut self.presenter.run);
        let (level, was_over) = (run.index(), run.status().is_over());
        if time < run.ticks() {
            *run = recording.enter_level_at(time, &run.course, cx.runtime)?;
        }
        let goal = time.min(run.ticks() + LONGEST_LEAP);
        self.differs = !recording.play_until(goal, run, cx.runtime)?;
        self.needs_music |= was_over || run.index() != level;
        if run.ticks() == time || run.ticks() < goal || self.differs {
            self.controls.arrive();
        }
        self.presenter.catch_up(cx);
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
            _ => Next::or_crash(self.obey_controls(cx).map(|()| None)),
        }
    }

    fn resize(&mut self, runtime: &mut Runtime) {
        self.presenter.fit(runtime.canvas);
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.presenter.draw(painter);
    }

    fn draw(&self, painter: &mut Painter) {
        self.controls.draw(
            painter,
            self.times(),
            Some(painter.hint(&[Button::Retry], "hint-race")),
        );
    }

    /// The level has its own music.
    fn appear(&mut self, _: &mut Context) {}
}
