//! The screen of a duel in progress: it takes the choices, and has the rounds shown.

use super::{
    DuelMode, Seats, follow_music_keys, result::DuelResult, rules_page::RulesPage, selection,
    viewer,
};
use crate::{
    duel::{
        prelude::*,
        report::Report,
        scripts::stage_scene::StageScene,
        session::DuelSession,
        view::{Presenter, abilities, marks::Mark},
    },
    engine::{files, input::Group, json::print_json},
    ui::{screen::Trace, screens::pause::Pause},
};
use std::{io, sync::Arc};

/// Between rounds, so that two computers can be followed.
const ROUND_GAP: Ticks = Ticks(30);
const REFUSAL_SHOWN: Ticks = Ticks(60);

pub struct Combat {
    pub session: DuelSession,
    pub presenter: Presenter,
    seats: Seats,
    /// What each ability would do, as of the round that is on screen.
    previews: [[Vec<Preview>; 4]; 2],
    /// Since the round could be chosen.
    idle_time: Ticks,
    /// For how much longer each is told that the energy is too low.
    refusals: [Ticks; 2],
    /// Where the replay is kept, as far as the duel has come.
    files: Vec<PathBuf>,
}

/// Without `fighters`, those of the command line, or else of the seed.
pub fn open(seats: Seats, fighters: Option<[usize; 2]>) -> Next {
    Next::run(move |cx| {
        let mode = cx.modes.get::<DuelMode>();
        mode.duels_begun += 1;
        let (options, number) = (mode.options.clone(), mode.duels_begun);
        let record = options.record.as_deref().map(|path| files::numbered(path, number));
        let load = async move |assets: Assets| {
            let duel_assets = DuelAssets::load(&assets).await?;
            let (roster, data) = (&duel_assets.roster, &assets.data);
            let fighters = fighters.or(options.named_fighters(roster, data)?);
            let named = (fighters, options.named_stage(roster, data)?);
            let seed = options.seed.map_or_else(Seed::random, |seed| seed.numbered(number));
            let session = DuelSession::new(roster, named, seats.players, seed);
            let stage =
                StageScene::load(&assets, &duel_assets.scene_of(session.duel.stage())).await?;
            Ok((duel_assets, session, stage))
        };
        Ok(Next::load(load, move |(assets, session, stage), cx| {
            let folders = cx.profile.folders.as_ref().filter(|_| !cx.options.repeats());
            let own = folders.map(|folders| folders.replays().join(session.recording.file_name()));
            Ok(Next::push(Combat {
                presenter: Presenter::new(&session.recording, &assets, stage, cx.runtime),
                session,
                seats,
                previews: Default::default(),
                idle_time: Ticks::ZERO,
                refusals: [Ticks::ZERO; 2],
                files: own.into_iter().chain(record).collect(),
            }))
        }))
    })
}

impl Combat {
    fn other_fighters(&self) -> Choice {
        let (seats, fighters) = (self.seats, self.session.fighters);
        Choice::new("menu-other-fighters", move || {
            Next::leave().then(selection::open(seats, fighters))
        })
    }

    fn pause(&self, cx: &mut Context) -> Next {
        let help = Choice::new("menu-how-to-play", || Next::overlay(RulesPage));
        let own = [help, self.other_fighters(), Choice::new("menu-title", Next::title)];
        Pause::new(own, Group::Duel, None).open(cx)
    }

    fn result(&self, outcome: Outcome, cx: &mut Context) -> Next {
        let duel = Arc::new(self.session.recording.clone());
        let (seats, fighters) = (self.seats, Some(self.session.fighters));
        let rematch = move || Next::leave().then(open(seats, fighters));
        if cx.options.repeats() {
            return rematch();
        }
        let is_lost = seats.only_human().is_some_and(|seat| outcome == Outcome::Won(seat.rival()));
        cx.play_fanfare(!is_lost);
        Next::overlay(DuelResult::new([
            Choice::new("menu-rematch", rematch),
            self.other_fighters(),
            Choice::new("menu-watch", move || viewer::open(duel.clone())),
            Choice::new("menu-title", Next::title),
        ]))
    }

    fn fight(&mut self, cx: &mut Context) -> Result<Option<Next>> {
        self.refusals.iter_mut().for_each(Ticks::count_down);
        self.presenter.tick(cx);
        if !self.presenter.is_idle() {
            return Ok(None);
        }
        if self.idle_time == Ticks::ZERO {
            self.previews =
                Seat::BOTH.map(|seat| Slot::ALL.map(|slot| self.session.duel.preview(seat, slot)));
            if cx.options.trace != Trace::Off {
                print_json(&mut io::stdout(), &Report::of(&self.session.recording))?;
            }
        }
        if let Some(outcome) = self.presenter.state.outcome {
            return Ok(Some(self.result(outcome, cx)));
        }
        self.idle_time.count_up();
        if let Some((seat, slot)) = self.choice(cx) {
            let is_taken = self.session.choose(seat, slot);
            self.refusals[seat.index()] = if is_taken { Ticks::ZERO } else { REFUSAL_SHOWN };
            cx.play(if is_taken { sound!("duel_ready") } else { menu::REFUSE });
        }
        self.session.hear_computers();
        let may_begin = self.idle_time > ROUND_GAP
            || Seat::BOTH.into_iter().any(|seat| self.seats.is_human(seat));
        if let Some(round) = may_begin.then(|| self.session.resolve()).flatten() {
            self.presenter.queue(&round);
            self.idle_time = Ticks::ZERO;
            for path in &self.files {
                cx.profile.writer.write(path.clone(), self.session.recording.clone());
            }
        }
        Ok(None)
    }

    fn choice(&mut self, cx: &Context) -> Option<(Seat, Slot)> {
        let clicked = cx.gesture.item.filter(|_| cx.gesture.menu == Some(Button::Confirm));
        // A rival at the same screen would see the pointer.
        let clicked =
            self.seats.only_human().zip(clicked.and_then(|item| Slot::from_number(item + 1)));
        clicked.or_else(|| self.seats.choice(cx.gesture, &cx.controls.bindings))
    }

    fn draw_abilities(&self, painter: &mut Painter, seat: Seat) {
        let Presenter { fighters, looks, state, revealed, .. } = &self.presenter;
        let panel = painter.foot(abilities::HEIGHT).cell(seat.index(), (2, 1), 0);
        painter.panel(Skin::Plate, panel);
        for slot in Slot::ALL {
            let area = panel.inset(3, 6).row(slot.index(), abilities::ROW_HEIGHT);
            let (ability, look) = (fighters[seat.index()].ability(slot), &looks[seat.index()]);
            let is_played = revealed.is_some_and(|choices| choices[seat.index()] == slot);
            if is_played {
                painter.panel(Skin::Selection, area);
            }
            let key = self.seats.label(seat, slot, painter);
            let effects = &self.previews[seat.index()][slot.index()];
            let is_lit = is_played || revealed.is_none() && ability.cost <= state.side(seat).energy;
            abilities::Row { ability, slot, look, key, effects, is_lit }.draw(painter, area);
            if self.presenter.is_idle() && self.seats.only_human() == Some(seat) {
                painter.spot(Spot::choice(area, slot.index()));
            }
        }
    }

    fn draw_readiness(&self, painter: &mut Painter, seat: Seat) {
        let (id, mark, color) =
            match (self.session.is_ready(seat), self.refusals[seat.index()] > Ticks::ZERO) {
                (true, true) => ("duel-choice-stands", Some(Mark::Ready), ORANGE),
                (false, true) => ("duel-too-costly", Some(Mark::Energy), ORANGE),
                (true, _) => ("duel-ready", Some(Mark::Ready), LIME),
                _ if self.seats.is_human(seat) => ("duel-choose", None, YELLOW),
                _ => ("duel-thinking", Some(Mark::Computer), SILVER),
            };
        let (note, indent) = (painter.text.count(id, seat.number() as u32), mark.map_or(7, |_| 24));
        let (room, side) =
            (painter.foot(abilities::HEIGHT + 22), [Align::Start, Align::End][seat.index()]);
        let plate =
            room.place(point(painter.font.width(&note) + indent + 7, 22), side, Align::Start);
        let [left, right] = plate.columns([Px(indent), Fill]);
        painter.panel(Skin::Plate, plate);
        mark.into_iter().for_each(|mark| painter.icon(mark, left));
        painter.write(&note, right, color);
    }
}

impl Screen for Combat {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        follow_music_keys(cx);
        let has_lost_a_pad = self.seats.drop_missing_pads(cx.controls.pads());
        let is_away = has_lost_a_pad || cx.controls.player_is_away() && !cx.options.is_unattended();
        if is_away || cx.gesture.play == Some(Button::Pause) {
            Some(self.pause(cx))
        } else {
            Next::or_crash(self.fight(cx))
        }
    }

    fn tick_behind(&mut self, cx: &mut Context) -> Option<Next> {
        follow_music_keys(cx);
        self.seats.drop_missing_pads(cx.controls.pads());
        if self.presenter.is_idle() && self.presenter.state.outcome.is_some() {
            self.presenter.tick(cx);
        }
        None
    }

    /// After its replay, the result has had its fanfare.
    fn appear(&mut self, cx: &mut Context) {
        if self.session.recording.is_over() {
            cx.cues.push(Cue::Silence)
        } else {
            cx.loop_music(COMBAT_MUSIC)
        }
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.presenter.draw(painter);
    }

    fn draw(&self, painter: &mut Painter) {
        Seat::BOTH.into_iter().for_each(|seat| self.draw_abilities(painter, seat));
        if self.presenter.is_idle() {
            Seat::BOTH.into_iter().for_each(|seat| self.draw_readiness(painter, seat));
        }
    }
}
