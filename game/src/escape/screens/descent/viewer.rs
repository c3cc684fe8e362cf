//! Watching a replay of the Descent. A recording has no time, so each move gets the same.

use super::prelude::*;
use crate::{
    escape::view::descent::{Aim, offer},
    ui::replay_controls::*,
};

const MOVE_TICKS: u32 = 40;

pub struct Viewer {
    pub presenter: Presenter,
    replay: Replay,
    scenery: Arc<Scenery>,
    controls: ReplayControls,
    now: Ticks,
    /// The run has stopped at the first move that is not as recorded.
    differs: bool,
}

pub fn open(replay: Replay) -> Next {
    let run = replay.recording.clone();
    Next::load(
        async move |assets| Ok(Arc::new(Scenery::load(&run, None, &assets).await?)),
        |scenery, cx| {
            let presenter = Presenter::at(&replay.recording, 0, scenery.clone(), cx.runtime)?;
            presenter.start_music(cx);
            Ok(Next::push(Viewer {
                presenter,
                replay,
                scenery,
                controls: ReplayControls::default(),
                now: Ticks::ZERO,
                differs: false,
            }))
        },
    )
}

impl Viewer {
    /// Where it is, and how long it is.
    fn times(&self) -> (Ticks, Ticks) {
        (self.now, Ticks((self.replay.recording.moves() as u32 + 1) * MOVE_TICKS - 1))
    }

    /// Those of this floor that are recorded, and how many of them have been played.
    fn moves(&self) -> (&[(Move, u32)], usize) {
        let depth = self.presenter.floor.depth;
        (
            self.replay.recording.legs.get(depth).map_or(&[], |leg| &leg.moves),
            self.presenter.recording.legs[depth].moves.len(),
        )
    }

    fn next_move(&self) -> Option<Move> {
        let (all, played) = self.moves();
        Some(all.get(played)?.0)
    }

    fn step(&mut self, cx: &mut Context) -> Result<()> {
        let (now, length) = self.times();
        self.now = if self.differs { now } else { length.min(now + Ticks(1)) };
        if self.now != now && self.now.0.is_multiple_of(MOVE_TICKS) {
            self.presenter.hurry(cx.runtime);
            self.differs = self
                .next_move()
                .is_none_or(|wanted| self.presenter.start(wanted, cx.runtime).is_err());
        }
        self.presenter.tick(cx);
        let (all, played) = self.moves();
        self.differs |= all.iter().take(played).next_back().copied() != self.presenter.last_move();
        if matches!(self.presenter.floor.stage, Stage::Leaving(_)) {
            self.presenter.go_down(cx)
        } else {
            Ok(())
        }
    }

    fn seek(&mut self, time: Ticks, cx: &mut Context) -> Result<()> {
        let (run, mut depth, mut moves) =
            (&self.replay.recording, 0, (time.0 / MOVE_TICKS) as usize);
        while depth < run.depth() && moves >= run.legs[depth].moves.len() {
            (moves, depth) = (moves - run.legs[depth].moves.len(), depth + 1);
        }
        self.presenter = Presenter::at(run, depth, self.scenery.clone(), cx.runtime)?;
        self.differs = !self
            .presenter
            .skip(&run.legs[depth].moves[..moves.min(run.legs[depth].moves.len())], cx.runtime);
        self.presenter.start_music(cx);
        self.now = time;
        self.controls.arrive();
        Ok(())
    }

    fn obey_controls(&mut self, cx: &mut Context) -> Result<()> {
        let (agreed_so_far, earlier) = (!self.differs, cx.cues.len());
        match self.controls.respond(self.times(), cx) {
            Order::Play(ticks) => (0..ticks).try_for_each(|_| self.step(cx))?,
            Order::Seek(time) => self.seek(time, cx)?,
        }
        self.controls.quieten(cx.cues, earlier);
        if agreed_so_far && self.differs {
            cx.profile.tell(Notice::differs(&self.replay.path, self.now));
        }
        Ok(())
    }
}

impl Screen for Viewer {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let (now, length) = self.times();
        match cx.gesture.menu {
            Some(Button::Confirm) if now >= length || self.differs => {
                Next::or_crash(self.seek(Ticks::ZERO, cx).map(|()| None))
            }
            Some(Button::Back) => cx.goes_back().then(Next::back),
            _ => Next::or_crash(self.obey_controls(cx).map(|()| None)),
        }
    }

    fn resize(&mut self, runtime: &mut Runtime) {
        self.presenter.fit(runtime.canvas);
    }

    /// The cursor shows the move that comes next.
    fn backdrop(&self, painter: &mut Painter) {
        let aim = self.next_move().and_then(|next| match next {
            Move::Open(cell) | Move::Strike(cell) | Move::Go(cell) | Move::Mark(cell, _) => {
                Some(Aim { target: Target::Cell(cell), throws: false })
            }
            Move::Throw(cell) => Some(Aim { target: Target::Cell(cell), throws: true }),
            Move::Use(_) | Move::Choose(_) => None,
        });
        self.presenter.draw(painter, aim);
    }

    fn draw(&self, painter: &mut Painter) {
        match self.next_move() {
            Some(Move::Choose(place)) => offer::draw(painter, &self.presenter.view, Some(place)),
            _ => self.presenter.draw_banner(painter),
        }
        self.controls.draw(painter, self.times(), None);
    }

    /// The floor has its own music.
    fn appear(&mut self, _: &mut Context) {}
}
