//! Watching a recording of a match: a replay, or one that is still growing.

use super::Game;
use crate::{
    arena::{
        prelude::*,
        scripts::field::Field,
        steering::{AIM_BUTTONS, WALK_BUTTONS, push},
        view::{Presenter, ViewOptions, minimap},
    },
    ui::replay_controls::{LONGEST_LEAP, Order, ReplayControls},
};
use arena_netcode::{Malformed, Playhead, Recording};
use std::{collections::BTreeSet, sync::Arc};

/// A spectator stays this far before the latest that has come, so that play does not stutter.
const LEAD: Ticks = Ticks::from_seconds(1);
/// One who is further behind than this is brought forward.
const LONGEST_LAG: Ticks = Ticks::from_seconds(5);
/// A spectator sees the verdict for this long.
const VERDICT_SHOWN: Ticks = Ticks::from_seconds(5);
/// In pixels a tick.
const CAMERA_SPEED: f32 = 7.0;
/// The minimap, as an item for the mouse.
const MINIMAP: usize = 0;

pub enum Source {
    File(PathBuf),
    Live(Game),
}

pub struct Viewer {
    pub presenter: Presenter,
    recording: Arc<Recording>,
    source: Source,
    playhead: Playhead,
    controls: ReplayControls,
    pub time: Ticks,
    /// The player whom it is to follow, once that team's view has come to `time`.
    seat: Seat,

    /// For how long it has stood at the end.
    idle: Ticks,
    /// It stays near the latest that has come, until the spectator pauses or seeks.
    keeps_up: bool,
}

/// The recording must have some team's view.
pub fn open(recording: Arc<Recording>, source: Source) -> Next {
    let load =
        async |assets: Assets| Ok((ArenaAssets::load(&assets).await?, Field::load(&assets).await?));
    Next::load(load, move |loaded, cx| {
        let own = recording.seat.filter(|seat| recording.length_for(seat.team).is_some());
        let team = own.map(|seat| seat.team).or(recording.teams().next()).unwrap_or(Team::Sun);
        let mut playhead = Playhead::new(team);
        let view =
            playhead.advance(&recording, Ticks::ZERO).map_err(|error| source.blame(error))?;
        let seat = own
            .filter(|seat| usize::from(seat.place) < view.members.len())
            .unwrap_or(Seat { team, place: 0 });
        let names = Names::watched(seat, &recording.names);
        Ok(Next::push(Viewer {
            presenter: Presenter::new(loaded, (names, None), &view, cx.runtime),
            time: Ticks::ZERO,
            keeps_up: matches!(source, Source::Live(_)),
            controls: ReplayControls::default(),

            idle: Ticks::ZERO,
            recording,
            source,
            playhead,
            seat,
        }))
    })
}

impl Source {
    fn blame(&self, error: Malformed) -> Error {
        match self {
            Self::File(path) => Error::file(path, format!("it is damaged: {error}")),
            Self::Live(_) => Error::Match(error.to_string()),
        }
    }
}

impl Viewer {
    fn length(&self) -> Ticks {
        self.recording.length_for(self.seat.team).unwrap_or_default()
    }

    /// Takes in what the server has sent. Returns whether there is no more to watch.
    fn follow_the_game(&mut self) -> bool {
        let Source::Live(game) = &self.source else { return false };
        let client = &game.borrow().client;
        let latest = client.recording().filter(|it| it.serial == self.recording.serial);
        // A copy of its own, or the client would have to copy all of a shared one for each piece.
        latest.into_iter().for_each(|it| Arc::make_mut(&mut self.recording).catch_up_with(it));
        let is_whole = latest.is_none_or(|it| it.is_complete);
        // What the delay held back comes all at once after the finish, and is not skipped.
        if self.keeps_up
            && self.recording.finish.is_none()
            && self.length() - self.time > LONGEST_LAG
        {
            self.time = self.length() - LEAD;
        }
        // The host may have given spectators another team.
        let ahead = self
            .recording
            .teams()
            .find(|&team| self.recording.length_for(team) > Some(self.length() + LONGEST_LAG));
        let has_ended = matches!(client.stage(), Stage::Ended(_));
        if let Some(team) = ahead.filter(|_| self.idle > VERDICT_SHOWN) {
            self.seat = Seat { team, place: 0 };
            return has_ended;
        }
        has_ended || is_whole && self.idle > VERDICT_SHOWN
    }

    /// To the next player of a team whose view there is for this moment.
    fn follow_another(&mut self) {
        let teams = Team::ALL.into_iter().zip(&self.presenter.seen().view.standings);
        let seats = teams
            // Those of a running match come in turns, so one may be a little shorter.
            .filter(|&(team, _)| {
                team == self.seat.team || self.recording.length_for(team) >= Some(self.time - LEAD)
            })
            .flat_map(|(team, it)| {
                (0..it.alive.len() as u8).map(move |place| Seat { team, place })
            });
        self.seat = menu::cycle(BTreeSet::from_iter(seats.chain([self.seat])), self.seat, true);

        self.time = self.time.min(self.length());
        self.presenter.camera.free = None;
    }

    /// Returns whether the gesture was the camera's.
    fn steer(&mut self, cx: &mut Context) -> bool {
        let is_pressed = |button| [cx.gesture.menu, cx.gesture.arena].contains(&Some(button));
        let center = self.presenter.camera.center();
        let clicked = cx
            .controls
            .mouse
            .place
            .filter(|_| cx.gesture.item == Some(MINIMAP) && is_pressed(Button::Confirm));
        let side = self.presenter.seen().view.chart.side() * PIXELS_PER_UNIT;
        let free = &mut self.presenter.camera.free;
        if let Some(click) = clicked {
            let map = minimap::corner(Area::default().with_size(cx.runtime.canvas));
            *free = Some((click - map.position) * side / map.w());
        } else if is_pressed(Button::ArenaPack) {
            *free = free.is_none().then_some(center);
        } else if is_pressed(Button::Retry) {
            self.follow_another();
        } else {
            let Some(at) = free else { return false };
            if let Some((way, share)) =
                push(cx.controls, WALK_BUTTONS).or(push(cx.controls, AIM_BUTTONS))
            {
                *at =
                    (*at + towards(way, (share * CAMERA_SPEED) as i32)).map(|it| it.clamp(0, side));
            }
            return !is_pressed(Button::Confirm);
        }
        cx.play(menu::MOVE);
        true
    }

    fn play(&mut self, cx: &mut Context) -> Result<(), Malformed> {
        let options = ViewOptions {
            calm: cx.is_calm(),
            is_hidden: cx.controls.is_hidden,
            ..Default::default()
        };
        let ticks = match self.controls.respond((self.time, self.length()), cx) {
            Order::Play(ticks) => Ticks(ticks),
            Order::Seek(time) => {
                self.controls.arrive();
                self.keeps_up = false;

                self.time = time;
                return self.catch_up(cx);
            }
        };
        self.keeps_up &= ticks.0 > 0;
        let shown = self.presenter.seen();
        let is_seeking = (shown.view.tick, shown.me.seat) != (self.time, self.seat);
        if is_seeking || self.playhead.time() != self.time {
            return self.catch_up(cx);
        }
        self.idle = if self.time < self.length() { Ticks::ZERO } else { self.idle + Ticks(1) };
        let (steps, earlier) = (ticks.min(self.length() - self.time).0, cx.cues.len());
        for step in 1..=steps {
            self.time.count_up();
            let view = self.playhead.advance(&self.recording, self.time)?;
            let options = ViewOptions { is_hidden: options.is_hidden || step < steps, ..options };
            self.presenter.tick(cx.runtime, view, options, cx.cues);
        }
        if steps == 0 {
            self.presenter.stand(cx.runtime);
        }
        self.controls.quieten(cx.cues, earlier);
        Ok(())
    }

    /// Reads on towards `time`, unseen. The picture changes once it is there.
    fn catch_up(&mut self, cx: &mut Context) -> Result<(), Malformed> {
        self.playhead.rewind_for(self.seat.team, self.time);
        let reached = self.time.min(self.playhead.time() + LONGEST_LEAP);
        let view = self.playhead.advance(&self.recording, reached)?;
        self.presenter.stand(cx.runtime);
        if reached == self.time {
            self.seat.place = self.seat.place.min(view.members.len() as u8 - 1);
            self.presenter.cut_to(
                cx.runtime,
                view,
                Names::watched(self.seat, &self.recording.names),
            );
        }
        Ok(())
    }
}

impl Screen for Viewer {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let is_live = matches!(self.source, Source::Live(_));
        if cx.goes_back() {
            return Some(if is_live { Next::title() } else { Next::back() });
        } else if self.follow_the_game() {
            return Some(Next::back());
        } else if self.steer(cx) {
            cx.gesture = Default::default();
        } else if cx.gesture.menu == Some(Button::Confirm) && !is_live && self.time >= self.length()
        {
            self.time = Ticks::ZERO;
            cx.gesture = Default::default();
        }
        Next::or_crash(self.play(cx).map(|()| None).map_err(|error| self.source.blame(error)))
    }

    /// A match chooses its own music as it goes.
    fn appear(&mut self, _: &mut Context) {}

    fn glides(&self) -> bool {
        self.presenter.is_moving()
    }

    fn glide(&mut self, runtime: &mut Runtime, share: f32) {
        self.presenter.glide(runtime, share);
    }

    fn resize(&mut self, runtime: &mut Runtime) {
        self.presenter.fit(runtime);
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.presenter.draw_watched(painter);
    }

    fn draw(&self, painter: &mut Painter) {
        let text = painter.text;
        if let Some(finish) = self.recording.finish.as_ref().filter(|it| self.time >= it.length) {
            painter.banner(
                &names::verdict(text, finish.outcome.verdict),
                painter.below(96),
                YELLOW,
            );
        } else {
            self.presenter.feed.draw_news(painter);
        }
        painter.spot(Spot::choice(minimap::corner(painter.canvas), MINIMAP));
        let name = self.presenter.names.player(text, self.seat);
        let another =
            painter.hint_saying(&[Button::Retry], names::about(text, "hint-following", &name));
        if self.presenter.camera.free.is_some() {
            painter.footer(&[
                painter.hint(&WALK_BUTTONS, "hint-move-camera").unclickable(),
                painter.hint(&[Button::Confirm], "button-pause"),
                painter.hint(&[Button::ArenaPack], "hint-follow"),
                painter.back(),
            ]);
        } else {
            let free = painter.hint(&[Button::ArenaPack], "hint-free-camera");
            painter.prompt(&[another, free], painter.foot(78).row(0, 24).center());
            self.controls.draw(painter, (self.time, self.length()), None);
        }
    }
}
