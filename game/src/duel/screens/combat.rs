//! The screen of a duel at this machine: it takes the choices, and has the rounds shown.

use super::{
    DuelMode,
    board::*,
    ending, follow_music_keys, ladder,
    loading::with_assets,
    result::DuelResult,
    rules_page::RulesPage,
    selection,
    series::{Score, Series},
    viewer,
};
use crate::{
    duel::{
        prelude::*,
        session::DuelSession,
        view::{Presenter, ViewAssets, marks::Mark},
    },
    engine::{files, input::Group},
    ui::screens::pause::Pause,
};
use std::sync::Arc;

/// Between rounds that nobody here has to choose for, so that they can be followed.
const ROUND_GAP: Ticks = Ticks(30);

pub struct Combat {
    pub session: DuelSession,
    pub board: Board,
    pub series: Series,
    /// Since the round could be chosen.
    idle_time: Ticks,
    /// Where the replay is kept, as far as the duel has come.
    files: Vec<PathBuf>,
}

pub fn open(series: Series) -> Next {
    with_assets(move |own, cx| {
        let mode = cx.modes.get::<DuelMode>();
        mode.duels_begun += 1;
        let (options, number) = (mode.options.clone(), mode.duels_begun);
        let record = options.record.as_deref().map(|path| files::numbered(path, number));
        let load = async move |assets: Assets| {
            let (roster, data) = (&own.roster, &assets.data);
            let named = (
                series.fighters.or(options.named_fighters(roster, data)?),
                series.stage.or(options.named_stage(roster, data)?),
            );
            let seed = options.seed.map_or_else(Seed::random, |seed| seed.numbered(number));
            let session = DuelSession::new(roster, named, series.seats.computers, seed);
            Ok((ViewAssets::load(&session.recording, &own, &assets).await?, session))
        };
        Ok(Next::load(load, move |(view, session), cx| {
            let folders = cx.profile.folders.as_ref().filter(|_| !cx.options.repeats());
            let kept = folders.map(|folders| folders.replays().join(session.recording.file_name()));
            let presenter = Presenter::new(&session.recording, view, cx.runtime);
            Ok(Next::push(Combat {
                board: Board::new(
                    presenter,
                    series.seats,
                    series.shown(series.score),
                    &session.duel,
                ),
                series: Series { fighters: Some(session.fighters), ..series },
                session,
                idle_time: Ticks::ZERO,
                files: kept.into_iter().chain(record).collect(),
            }))
        }))
    })
}

impl Combat {
    /// With this duel in it, once its last round has been played.
    fn score(&self) -> Score {
        self.session
            .recording
            .last_state()
            .outcome
            .into_iter()
            .fold(self.series.score, Score::after)
    }

    /// With the pads where they are now.
    fn next_series(&self) -> Series {
        Series { seats: self.board.seats, score: self.score().for_the_next_duel(), ..self.series }
    }

    fn way_back(&self) -> Choice {
        let (mut series, fighter) = (self.next_series(), self.session.fighters[0]);
        series.score.duels = [0; 2];
        match series.rung {
            Some(_) => {
                Choice::new("menu-ladder", move || Next::leave().then(ladder::open(fighter)))
            }
            None => Choice::new("menu-other-fighters", move || {
                Next::leave().then(selection::for_both(series))
            }),
        }
    }

    fn pause(&self, cx: &mut Context) -> Next {
        let help = Choice::new("menu-how-to-play", || Next::overlay(RulesPage::default()));
        let own = [help, self.way_back(), Choice::new("menu-title", Next::title)];
        Pause::new(own, Group::Duel, None).open(cx)
    }

    /// The first rows of the result.
    fn ways_on(&self, outcome: Outcome) -> Vec<Choice> {
        let (score, series, fighter) = (self.score(), self.next_series(), self.session.fighters[0]);
        let again = move || Next::leave().then(open(series));
        match series.rung.filter(|_| outcome == Outcome::Won(Seat::One)) {
            Some(rung) if rung.is_top => {
                vec![Choice::new("menu-ending", move || Next::leave().then(ending::open(fighter)))]
            }
            Some(_) => vec![Choice::new("menu-next-rival", move || {
                Next::leave().then(ladder::open(fighter))
            })],
            None if score.is_best_of_three && !score.is_decided() => {
                vec![Choice::new("menu-next-duel", again), self.way_back()]
            }
            None => vec![Choice::new("menu-rematch", again), self.way_back()],
        }
    }

    fn result(&self, outcome: Outcome, cx: &mut Context) -> Next {
        if cx.options.repeats() {
            return Next::leave().then(open(self.next_series()));
        }
        let duel = Arc::new(self.session.recording.clone());
        let (watched, mut items) = (duel.clone(), self.ways_on(outcome));
        items.push(Choice::new("menu-watch", move || viewer::open(watched.clone())));
        items.push(Choice::new("menu-title", Next::title));
        DuelResult::open(items, duel, &self.board, self.series.shown(self.score()), cx)
    }

    fn fight(&mut self, cx: &mut Context) -> Result<Option<Next>> {
        self.board.presenter.tick(cx);
        self.board.begin_a_round(&self.session.duel, &self.session.recording, cx)?;
        if let Some(outcome) = self.board.outcome() {
            return Ok(Some(self.result(outcome, cx)));
        }
        if let Some((seat, slot)) = self.board.respond(&self.session.recording.rounds, cx) {
            self.session.choose(seat, slot);
        }
        if !self.board.presenter.is_idle() {
            return Ok(None);
        }
        self.idle_time.count_up();
        self.session.hear_computers();
        let chooses = |seat| {
            self.board.seats.is_human(seat)
                && self.session.duel.state().side(seat).charging.is_none()
        };
        let may_begin = self.idle_time > ROUND_GAP || Seat::BOTH.into_iter().any(chooses);
        if let Some(round) = may_begin.then(|| self.session.resolve()).flatten() {
            self.board.queue(&round);
            self.idle_time = Ticks::ZERO;
            for path in &self.files {
                cx.profile.writer.write(path.clone(), self.session.recording.clone());
            }
            // At once, so that leaving while the last round is shown loses nothing.
            self.board.keep_records(&self.session.recording, self.series.rung, cx);
        }
        Ok(None)
    }

    fn note(&self, seat: Seat, text: &Text) -> Note {
        if self.session.is_ready(seat) {
            Note::ready(text)
        } else if self.board.seats.is_human(seat) {
            Note {
                words: text.count("duel-choose", seat.number() as u32),
                mark: None,
                color: YELLOW,
            }
        } else {
            Note { words: text.get("duel-thinking"), mark: Some(Mark::Computer), color: SILVER }
        }
    }
}

impl Screen for Combat {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        follow_music_keys(cx);
        let has_lost_a_pad = self.board.seats.drop_missing_pads(cx.controls.pads());
        let is_away = has_lost_a_pad || cx.controls.player_is_away() && !cx.options.is_unattended();
        if is_away || cx.gesture.play == Some(Button::Pause) {
            Some(self.pause(cx))
        } else {
            Next::or_crash(self.fight(cx))
        }
    }

    fn tick_behind(&mut self, cx: &mut Context) -> Option<Next> {
        follow_music_keys(cx);
        self.board.seats.drop_missing_pads(cx.controls.pads());
        if self.board.outcome().is_some() {
            self.board.presenter.tick(cx);
        }
        None
    }

    /// After its replay, the result has had its fanfare.
    fn appear(&mut self, cx: &mut Context) {
        if self.session.recording.is_over() {
            cx.cues.push(Cue::Silence)
        } else {
            cx.loop_music(&self.board.presenter.music)
        }
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.board.presenter.draw(painter);
    }

    fn draw(&self, painter: &mut Painter) {
        let notes = Seat::BOTH.map(|seat| self.note(seat, painter.text));
        self.board.draw(painter, &self.session.recording.rounds, notes);
    }
}
