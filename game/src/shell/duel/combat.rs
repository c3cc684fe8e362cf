//! The screen of a duel in progress: it takes the choices, and has the rounds shown.

use super::{Seats, Way, rules_page};
use crate::{
    duel::{
        DuelAssets, DuelSession, Report,
        view::{Presenter, abilities, marks::Mark},
    },
    engine::{
        Result, Runtime, SceneView, Ticks,
        audio::{Cue, Music, Sfx},
        input::{ABILITIES, Button, Controls, Gesture, Group, Input, Scope, Spot},
        print_json,
        render::palette::{LIME, ORANGE, SILVER, YELLOW},
        settings::Settings,
        storage,
    },
    shell::{
        Launch, Trace, ending, pause::Pause, profile::Profile, result_menu::ResultMenu,
        routes::Route, spillover::Spillover,
    },
    ui::paint::{
        painter::{Area, CANVAS, Painter, Pen, point},
        widgets::Skin,
        words::Words,
    },
};
use duel_rules::{Outcome, Preview, Seat, Slot};
use std::{io, path::PathBuf};

/// Between rounds, so that two computers can be followed.
const BREATH: Ticks = Ticks(30);
const REFUSAL_SHOWN: Ticks = Ticks(60);

/// The ways out, from the pause menu and from the result.
#[derive(Clone, Copy)]
enum Exit {
    Rematch,
    OtherFighters,
    Watch,
    Title,
}

const REMATCH: (&str, Exit) = ("menu-rematch", Exit::Rematch);
const OTHER_FIGHTERS: (&str, Exit) = ("menu-other-fighters", Exit::OtherFighters);
const WATCH: (&str, Exit) = ("menu-watch", Exit::Watch);
const TITLE: (&str, Exit) = ("menu-title", Exit::Title);

pub struct Combat {
    pub session: DuelSession,
    pub presenter: Presenter,
    seats: Seats,
    /// Their places in the roster.
    fighters: [usize; 2],
    pause: Option<Pause<Exit>>,
    result: Option<ResultMenu<Exit>>,
    /// What each ability would do, as of the round that is on screen.
    previews: [[Vec<Preview>; 4]; 2],
    spillover: Spillover,
    /// Since the round could be chosen.
    idle_time: Ticks,
    /// For how much longer each is told that the energy is too low.
    refusals: [Ticks; 2],
    record: Option<PathBuf>,
    is_traced: bool,
    unattended: bool,
    repeats: bool,
}

impl Combat {
    /// `number` counts the duels since the game started.
    pub fn new(
        session: DuelSession,
        seats: Seats,
        assets: &DuelAssets,
        (launch, number): (&Launch, u32),
        runtime: &mut Runtime,
    ) -> Result<Self> {
        let place = |seat| assets.roster.find_fighter(&session.duel.fighter(seat).id).unwrap_or(0);
        Ok(Self {
            presenter: Presenter::new(&session.recording, assets, runtime)?,
            fighters: Seat::BOTH.map(place),
            session,
            seats,
            pause: None,
            result: None,
            previews: Default::default(),
            spillover: Spillover::default(),
            idle_time: Ticks::ZERO,
            refusals: Default::default(),
            record: launch.duel.record.as_deref().map(|path| storage::numbered(path, number)),
            is_traced: launch.trace != Trace::Off,
            unattended: launch.is_unattended(),
            repeats: launch.repeats_its_mode(),
        })
    }

    pub fn is_over(&self) -> bool {
        self.result.is_some()
    }

    pub fn is_in_settings(&self) -> bool {
        self.pause.as_ref().is_some_and(Pause::is_in_settings)
    }

    /// Keeps the replay, as far as the duel has come.
    fn keep(&self, profile: &mut Profile) {
        let recording = &self.session.recording;
        let shelf =
            profile.folders.as_ref().map(|folders| folders.replays().join(recording.file_name()));
        for path in shelf.filter(|_| !self.repeats).into_iter().chain(self.record.clone()) {
            profile.writer.write(path, recording.clone());
        }
    }

    pub fn tick(
        &mut self,
        runtime: &mut Runtime,
        (controls, profile): (&Controls, &mut Profile),
        cues: &mut Vec<Cue>,
    ) -> Result<Option<Route>> {
        self.presenter.calm = !profile.settings.flashes_and_shake;
        let has_lost_a_pad = self.seats.drop_missing_pads(controls.pads());
        let is_away = has_lost_a_pad || controls.player_is_away() && !self.unattended;
        let gesture = controls.gesture();
        if self.pause.is_some() {
            let exit = Pause::follow(&mut self.pause, gesture, &mut profile.settings, cues);
            return Ok(exit.map(|exit| self.route_of(exit)));
        }
        let Some(result) = &mut self.result else {
            if is_away || gesture.play == Some(Button::Pause) {
                self.pause = Some(Pause::begin(vec![OTHER_FIGHTERS, TITLE], Group::Duel, cues));
                return Ok(None);
            }
            return self.fight(runtime, (controls, profile), cues).map(|()| None);
        };
        let gesture = self.spillover.filter(controls);
        let is_shortcut = matches!(gesture.menu, Some(Button::Retry | Button::Back));
        let is_ability = gesture.input.is_some_and(|input| is_an_ability(input, controls));
        let gesture = if is_shortcut && is_ability { Gesture::default() } else { gesture };
        let exit = result.respond(gesture, cues).or(self.repeats.then_some(Exit::Rematch));
        self.presenter.tick(runtime, cues);
        Ok(exit.map(|exit| self.route_of(exit)))
    }

    fn fight(
        &mut self,
        runtime: &mut Runtime,
        (controls, profile): (&Controls, &mut Profile),
        cues: &mut Vec<Cue>,
    ) -> Result<()> {
        self.refusals.iter_mut().for_each(Ticks::count_down);
        self.presenter.tick(runtime, cues);
        if !self.presenter.is_idle() {
            return Ok(());
        }
        if self.idle_time == Ticks::ZERO {
            self.begin_round(runtime, cues)?;
        }
        self.idle_time.count_up();
        if let Some((seat, slot)) =
            self.choice(controls).filter(|_| !self.session.recording.is_over())
        {
            let is_taken = self.session.choose(seat, slot);
            self.refusals[seat.index()] = if is_taken { Ticks::ZERO } else { REFUSAL_SHOWN };
            cues.push(Cue::Play(if is_taken { Sfx::DuelReady } else { Sfx::Bump }));
        }
        self.session.hear_computers();
        let may_begin =
            self.idle_time > BREATH || Seat::BOTH.into_iter().any(|seat| self.seats.is_human(seat));
        if let Some(round) = may_begin.then(|| self.session.resolve()).flatten() {
            self.presenter.queue(&round);
            self.idle_time = Ticks::ZERO;
            self.keep(profile);
        }
        Ok(())
    }

    fn begin_round(&mut self, runtime: &Runtime, cues: &mut Vec<Cue>) -> Result<()> {
        self.previews =
            Seat::BOTH.map(|seat| Slot::ALL.map(|slot| self.session.duel.preview(seat, slot)));
        if let Some(outcome) = self.presenter.state.outcome {
            let is_lost =
                self.seats.only_human().is_some_and(|seat| outcome == Outcome::Won(seat.rival()));
            cues.push(Cue::Music(Music::Once(runtime.load(ending::fanfare(!is_lost))?)));
            self.result =
                Some(ResultMenu::new(vec![REMATCH, OTHER_FIGHTERS, WATCH, TITLE], TITLE.0));
            self.spillover = Spillover::after(Scope::Duel);
        }
        if self.is_traced {
            print_json(&mut io::stdout(), &Report::of(&self.session.recording))?;
        }
        Ok(())
    }

    fn choice(&mut self, controls: &Controls) -> Option<(Seat, Slot)> {
        let gesture = controls.gesture();
        // A rival at the same screen would see the pointer.
        let clicked = gesture.item.filter(|_| gesture.menu == Some(Button::Confirm));
        let clicked =
            self.seats.only_human().zip(clicked.and_then(|item| Slot::from_number(item + 1)));
        clicked.or_else(|| self.seats.choice(gesture, &controls.bindings))
    }

    fn route_of(&self, exit: Exit) -> Route {
        match exit {
            Exit::Rematch => Route::Duel(Way::Fight(self.seats, Some(self.fighters))),
            Exit::OtherFighters => Route::Duel(Way::Select(self.seats, self.fighters)),
            Exit::Watch => Route::Duel(Way::Watch(self.session.recording.clone().into())),
            Exit::Title => Route::Title,
        }
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        words: Words,
        settings: &Settings,
        time: Ticks,
    ) -> SceneView {
        self.presenter.draw(painter, words.text);
        match (&self.pause, &self.result) {
            (Some(pause), _) => pause.draw(painter, (words, settings, time), None, |painter, _| {
                rules_page::draw(painter, words)
            }),
            (_, Some(result)) => draw_result(painter, words, result, time),
            _ => self.draw_choosing(painter, words),
        }
        self.presenter.scene_view()
    }

    fn draw_choosing(&self, painter: &mut Painter, words: Words) {
        self.presenter.draw_abilities(painter, words.text, |seat, slot| {
            (self.seats.label(seat, slot, words), self.previews[seat.index()][slot.index()].clone())
        });
        if !self.presenter.is_idle() {
            return;
        }
        for (seat, slot) in
            self.seats.only_human().into_iter().flat_map(|seat| Slot::ALL.map(|slot| (seat, slot)))
        {
            painter.spot(Spot::choice(abilities::row_area(seat, slot), slot.index()));
        }
        for seat in Seat::BOTH {
            let (id, mark, color) = match self.session.is_ready(seat) {
                true if self.refusals[seat.index()] > Ticks::ZERO => {
                    ("duel-choice-stands", Some(Mark::Ready), ORANGE)
                }
                false if self.refusals[seat.index()] > Ticks::ZERO => {
                    ("duel-too-costly", Some(Mark::Energy), ORANGE)
                }
                true => ("duel-ready", Some(Mark::Ready), LIME),
                false if self.seats.is_human(seat) => ("duel-choose", None, YELLOW),
                false => ("duel-thinking", Some(Mark::Computer), SILVER),
            };
            let (note, indent) =
                (words.text.count(id, seat.number() as u32), mark.map_or(7, |_| 24));
            let width = painter.font.width(&note) + indent + 7;
            let plate =
                Area::new(seat.index() as i32 * (CANVAS.x - width), abilities::TOP - 22, width, 22);
            painter.panel(Skin::Plate, plate);
            mark.into_iter().for_each(|mark| painter.sprite(mark, plate.position + point(5, 3)));
            painter.text(&note, plate.position + point(indent, 3), Pen::new(color));
        }
    }
}

/// Such a key is no shortcut on the result, where one more tap of it would skip that.
fn is_an_ability(input: Input, controls: &Controls) -> bool {
    ABILITIES.as_flattened().iter().any(|&ability| controls.bindings.has(ability, input))
}

fn draw_result(painter: &mut Painter, words: Words, menu: &ResultMenu<Exit>, time: Ticks) {
    painter.panel(Skin::Panel, Area::new(218, 250, 204, 14 + menu.height()));
    menu.draw(painter, words.text, point(320, 258), 184, time);
    let [retry, back] = menu.shortcuts(words);
    let controls = words.controls;
    let works =
        |button| !is_an_ability(controls.bindings.get(button, controls.device()).0, controls);
    painter.prompt(&[if works(Button::Retry) { retry } else { words.confirm() }], point(110, 345));
    if works(Button::Back) {
        painter.prompt(&[back], point(530, 345));
    }
}
