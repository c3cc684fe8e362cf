//! The screen of a duel in progress, with its pause menu and its result.

use super::{Seats, Way, rules_page};
use crate::{
    duel::{
        Bout, Cast, Report,
        show::{Show, abilities, marks::Mark},
    },
    platform::{
        Result, SceneView, Ticks,
        audio::{Cue, Music, Sfx},
        host::Host,
        input::{Button, Controls, Gesture, Spot},
        painter::{Area, CANVAS, Painter, Pen, point},
        palette::{LIME, ORANGE, SILVER, YELLOW},
        print_json,
        settings::Settings,
        storage,
        widgets::Skin,
        words::Words,
    },
    shell::{
        Launch, Route, Trace, ending, how_to_play,
        menu::{self, Menu, ROW_HEIGHT},
        options::Options,
        profile::Profile,
    },
};
use duel_rules::{Outcome, Preview, Seat, Slot};
use std::{io, path::PathBuf};
use strum_macros::AsRefStr;

/// Between rounds, so that two computers can be followed.
const BREATH: Ticks = Ticks(30);
const REFUSAL_SHOWN: Ticks = Ticks(60);

/// Each has a text `menu-NAME`.
#[derive(Clone, Copy, AsRefStr)]
#[strum(serialize_all = "kebab-case")]
enum Item {
    Resume,
    Settings,
    HowToPlay,
    Rematch,
    Watch,
    OtherFighters,
    Title,
}

const PAUSE: &[Item] =
    &[Item::Resume, Item::Settings, Item::HowToPlay, Item::OtherFighters, Item::Title];
const RESULT: &[Item] = &[Item::Rematch, Item::OtherFighters, Item::Watch, Item::Title];

enum Phase {
    Fighting,
    Paused,
    Instructions,
    Settings(Options),
    Over,
}

pub struct Combat {
    pub bout: Bout,
    pub show: Show,
    seats: Seats,
    /// Their places in the roster.
    fighters: [usize; 2],
    phase: Phase,
    menu: Menu,
    /// What each ability would do, as of the round that is on screen.
    previews: [[Vec<Preview>; 4]; 2],
    /// Since the round could be chosen.
    idle_time: Ticks,
    /// For how much longer each is told that the energy is too low.
    refusals: [Ticks; 2],
    record: Option<PathBuf>,
    is_traced: bool,
    unattended: bool,
    measures_frames: bool,
}

impl Combat {
    /// `number` counts the duels since the game started.
    pub fn new(
        bout: Bout,
        seats: Seats,
        cast: &Cast,
        (launch, number): (&Launch, u32),
        host: &mut Host,
    ) -> Result<Self> {
        let place = |seat| cast.roster.find_fighter(&bout.duel.fighter(seat).id).unwrap_or(0);
        Ok(Self {
            show: Show::new(&bout.recording, cast, host)?,
            fighters: Seat::BOTH.map(place),
            bout,
            seats,
            phase: Phase::Fighting,
            menu: Menu::default(),
            previews: Default::default(),
            idle_time: Ticks::ZERO,
            refusals: Default::default(),
            record: launch.duel.record.as_deref().map(|path| storage::numbered(path, number)),
            is_traced: launch.trace != Trace::Off,
            unattended: launch.is_unattended(),
            measures_frames: launch.window.frame_times.is_some(),
        })
    }

    /// Whether the duel itself is on screen, and not a page over it.
    pub fn is_in_sight(&self) -> bool {
        matches!(self.phase, Phase::Fighting | Phase::Over)
    }

    /// Keeps the replay, as far as the duel has come.
    fn keep(&self, profile: &mut Profile) {
        let recording = &self.bout.recording;
        let is_worth_it = !recording.rounds.is_empty() && !self.measures_frames;
        let shelf =
            profile.folders.as_ref().map(|folders| folders.replays().join(recording.file_name()));
        for path in shelf.filter(|_| is_worth_it).into_iter().chain(self.record.clone()) {
            let recording = recording.clone();
            profile.scribe.order(move |_| storage::write(&path, &recording));
        }
    }

    pub fn tick(
        &mut self,
        host: &mut Host,
        (controls, profile): (&Controls, &mut Profile),
        cues: &mut Vec<Cue>,
    ) -> Result<Option<Route>> {
        let gesture = controls.gesture();
        self.show.calm = !profile.settings.flashes_and_shake;
        let is_closed = match &mut self.phase {
            Phase::Fighting => return self.fight(host, (controls, profile), cues).map(|()| None),
            Phase::Paused => return Ok(self.respond_in_pause(gesture, cues)),
            Phase::Over => {
                self.show.tick(host, cues);
                return Ok(self.respond_to_result(gesture, cues));
            }
            Phase::Instructions => how_to_play::respond(gesture, cues),
            Phase::Settings(options) => options.respond(gesture, &mut profile.settings, cues),
        };
        if is_closed {
            self.phase = Phase::Paused;
        }
        Ok(None)
    }

    fn fight(
        &mut self,
        host: &mut Host,
        (controls, profile): (&Controls, &mut Profile),
        cues: &mut Vec<Cue>,
    ) -> Result<()> {
        let gesture = controls.gesture();
        if gesture.play == Some(Button::Pause) || controls.player_is_away() && !self.unattended {
            (self.phase, self.menu) = (Phase::Paused, Menu::default());
            cues.extend([Cue::Suspend, Cue::Play(Sfx::Pause)]);
            return Ok(());
        }
        self.refusals.iter_mut().for_each(Ticks::count_down);
        self.show.tick(host, cues);
        if !self.show.is_idle() {
            return Ok(());
        }
        if self.idle_time == Ticks::ZERO {
            self.begin_round(host, cues)?;
        }
        self.idle_time.count_up();
        if let Some((seat, slot)) = self.choice(controls).filter(|_| !self.bout.recording.is_over())
        {
            let is_taken = self.bout.choose(seat, slot);
            self.refusals[seat.index()] = if is_taken { Ticks::ZERO } else { REFUSAL_SHOWN };
            cues.push(Cue::Play(if is_taken { Sfx::DuelReady } else { Sfx::Bump }));
        }
        self.bout.hear_computers();
        let may_begin =
            self.idle_time > BREATH || Seat::BOTH.into_iter().any(|seat| self.seats.is_human(seat));
        if let Some(round) = may_begin.then(|| self.bout.resolve()).flatten() {
            self.show.queue(&round);
            self.idle_time = Ticks::ZERO;
            self.keep(profile);
        }
        Ok(())
    }

    fn begin_round(&mut self, host: &Host, cues: &mut Vec<Cue>) -> Result<()> {
        self.previews =
            Seat::BOTH.map(|seat| Slot::ALL.map(|slot| self.bout.duel.preview(seat, slot)));
        if let Some(outcome) = self.show.state.outcome {
            let is_lost =
                self.seats.only_human().is_some_and(|seat| outcome == Outcome::Won(seat.rival()));
            let fanfare = if is_lost { ending::DEFEAT_FANFARE } else { ending::VICTORY_FANFARE };
            cues.push(Cue::Music(Music::Once(host.load(fanfare)?)));
            (self.phase, self.menu) = (Phase::Over, Menu::default());
        }
        if self.is_traced {
            print_json(&mut io::stdout(), &Report::of(&self.bout.recording))?;
        }
        Ok(())
    }

    fn choice(&mut self, controls: &Controls) -> Option<(Seat, Slot)> {
        let gesture = controls.gesture();
        // A rival at the same screen would see the pointer.
        let clicked = gesture.item.filter(|_| gesture.menu == Some(Button::Confirm));
        let clicked =
            self.seats.only_human().zip(clicked.and_then(|item| Slot::from_number(item + 1)));
        clicked.or_else(|| self.seats.choice(gesture, (&controls.bindings, controls.pads())))
    }

    fn respond_in_pause(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Route> {
        let resumes =
            menu::goes_back(gesture, cues) || gesture.menu.or(gesture.play) == Some(Button::Pause);
        let item = if resumes {
            Item::Resume
        } else {
            PAUSE[self.menu.respond(PAUSE.len(), gesture, cues)?]
        };
        self.follow(item, cues)
    }

    fn respond_to_result(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Route> {
        let item = match gesture.menu {
            // Frames are measured in play, so a duel that ends makes way for another.
            _ if self.measures_frames => Item::Rematch,
            _ if menu::goes_back(gesture, cues) => Item::Title,
            Some(Button::Retry) => Item::Rematch,
            _ => RESULT[self.menu.respond(RESULT.len(), gesture, cues)?],
        };
        self.follow(item, cues)
    }

    fn follow(&mut self, item: Item, cues: &mut Vec<Cue>) -> Option<Route> {
        self.phase = match item {
            Item::Rematch => return Some(Route::Duel(Way::Fight(self.seats, Some(self.fighters)))),
            Item::OtherFighters => {
                return Some(Route::Duel(Way::Select(self.seats, self.fighters)));
            }
            Item::Watch => {
                return Some(Route::Duel(Way::Watch(self.bout.recording.clone().into())));
            }
            Item::Title => return Some(Route::Title),
            Item::Settings => Phase::Settings(Options::default()),
            Item::HowToPlay => Phase::Instructions,
            Item::Resume => {
                cues.push(Cue::Resume);
                Phase::Fighting
            }
        };
        None
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        words: Words,
        settings: &Settings,
        time: Ticks,
    ) -> SceneView {
        let text = words.text;
        self.show.draw(painter, text);
        match &self.phase {
            Phase::Fighting => self.draw_choosing(painter, words),
            Phase::Instructions => rules_page::draw(painter, words),
            Phase::Settings(options) => options.draw(painter, words, settings, time),
            Phase::Paused => {
                painter.panel(
                    Skin::Panel,
                    Area::new(214, 86, 212, 58 + PAUSE.len() as i32 * ROW_HEIGHT),
                );
                painter.text(
                    &text.get("paused"),
                    point(320, 96),
                    Pen::new(YELLOW).scaled(2).centered(),
                );
                self.draw_menu(painter, words, (PAUSE, 132), time);
                painter.footer(&[
                    words.hint(&[Button::Confirm], "hint-confirm"),
                    words.hint(&[Button::Back], "menu-resume"),
                ]);
            }
            Phase::Over => {
                painter.panel(
                    Skin::Panel,
                    Area::new(218, 250, 204, 14 + RESULT.len() as i32 * ROW_HEIGHT),
                );
                self.draw_menu(painter, words, (RESULT, 258), time);
                let whole = Area { position: point(0, 0), size: CANVAS };
                painter.hint_plate(
                    &[words.hint(&[Button::Retry], "menu-rematch")],
                    point(110, 345),
                    whole,
                );
                painter.hint_plate(
                    &[words.hint(&[Button::Back], "menu-title")],
                    point(530, 345),
                    whole,
                );
            }
        }
        self.show.scene_view()
    }

    fn draw_menu(
        &self,
        painter: &mut Painter,
        words: Words,
        (items, top): (&[Item], i32),
        time: Ticks,
    ) {
        let labels = items.iter().map(|item| words.text.get(&format!("menu-{}", item.as_ref())));
        self.menu.draw(painter, &Vec::from_iter(labels), point(320, top), 184, time);
    }

    fn draw_choosing(&self, painter: &mut Painter, words: Words) {
        self.show.draw_abilities(painter, words.text, |seat, slot| {
            (self.seats.label(seat, slot, words), self.previews[seat.index()][slot.index()].clone())
        });
        if !self.show.is_idle() {
            return;
        }
        for (seat, slot) in
            self.seats.only_human().into_iter().flat_map(|seat| Slot::ALL.map(|slot| (seat, slot)))
        {
            let (area, item) = (abilities::row_area(seat, slot), Some(slot.index()));
            painter.spot(Spot { area, item, button: Some(Button::Confirm), notch: None });
        }
        for seat in Seat::BOTH {
            let (id, mark, color) = match self.bout.is_ready(seat) {
                _ if self.refusals[seat.index()] > Ticks::ZERO => {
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
