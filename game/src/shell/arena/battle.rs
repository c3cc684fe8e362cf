//! The screen of a match in progress. It hands the match one input a tick, and shows the view that
//! comes back.

use super::{Ending, Way, dealings::Dealings, rules_pages};
use crate::{
    arena::{
        Kit, Pilot, Report, Terms,
        sheets::Sign,
        show::{Show, Wishes, names, prompts},
    },
    platform::{
        Result, SceneView, Ticks,
        audio::Cue,
        host::Host,
        input::{Button, Controls, Group},
        painter::{Painter, Pen},
        palette::YELLOW,
        print_json,
        settings::Settings,
        words::Words,
    },
    shell::{
        Launch, Route, Trace,
        pause::{Choice, Pause},
    },
};
use arena_bots::Match;
use arena_rules::{Input, Seat};
use dice::Seed;
use std::{io, rc::Rc};

/// The last blow is watched for this long before the result.
const AFTERMATH: Ticks = Ticks(130);
/// For a player who is out, and skips to the end.
const HURRIED_TICKS: u32 = 40;
const TRACE_TICKS: u32 = 6;

pub struct Battle {
    game: Match,
    seat: Seat,
    map_seed: String,
    pub show: Show,
    pilot: Pilot,
    pub dealings: Dealings,
    pause: Option<Pause<Route>>,
    pub is_hurried: bool,
    /// Since the match ended.
    aftermath: Ticks,
    is_traced: bool,
    /// A bot has the player's seat.
    unattended: bool,
    measures_frames: bool,
}

impl Battle {
    pub fn new(
        kit: Rc<Kit>,
        (terms, dice): (&Terms, &Seed),
        launch: &Launch,
        host: &mut Host,
    ) -> Result<Self> {
        let (settings, seat, unattended) =
            (terms.deal_settings(), terms.seat(), launch.is_unattended());
        let bot =
            |other: Seat| (other != seat || unattended).then_some(terms.skills[other.team.index()]);
        let mut game =
            Match::new(&kit.tuning, &settings, &Vec::from_iter(terms.seats().map(bot)), dice)?;
        game.watch(seat.team);
        Ok(Self {
            show: Show::new(kit, (seat, &settings), game.view(seat.team), host)?,
            game,
            seat,
            map_seed: settings.map_seed,
            pilot: Pilot::default(),
            dealings: Dealings::default(),
            pause: None,
            is_hurried: false,
            aftermath: Ticks::ZERO,
            is_traced: launch.trace != Trace::Off,
            unattended,
            measures_frames: launch.window.frame_times.is_some(),
        })
    }

    pub fn close(&self, host: &mut Host) {
        self.show.close(host);
    }

    fn is_in_a_menu(&self) -> bool {
        self.pause.is_some() || self.dealings.is_open()
    }

    pub fn is_aiming(&self) -> bool {
        !self.is_in_a_menu() && !self.unattended && self.pilot.crosshair().is_some()
    }

    pub fn tick(
        &mut self,
        host: &mut Host,
        (controls, settings): (&Controls, &mut Settings),
        cues: &mut Vec<Cue>,
    ) -> Result<Option<Route>> {
        let gesture = controls.gesture();
        if let Some(pause) = &mut self.pause {
            match pause.respond(gesture, settings, cues) {
                Some(Choice::Resume) => self.pause = None,
                Some(Choice::Leave(route)) => return Ok(Some(route)),
                None => {}
            }
            self.pilot.rest();
            return Ok(None);
        }
        // Where one key does both, it first closes what is open.
        let closes = self.dealings.is_open() && gesture.menu == Some(Button::Back);
        let is_away = controls.player_is_away() && !self.unattended;
        if is_away || gesture.arena == Some(Button::ArenaPause) && !closes {
            let exits =
                vec![("menu-lobby", Route::Arena(Way::Lobby)), ("menu-title", Route::Title)];
            self.pause = Some(Pause::begin(exits, Group::ArenaActions, cues));
            return Ok(None);
        }

        let is_over = self.game.outcome().is_some();
        let person = (!self.unattended).then(|| (self.seat, self.input(controls, cues)));
        for _ in 0..if self.is_hurried { HURRIED_TICKS } else { 1 } {
            self.game.tick(person.as_slice());
        }
        let wishes = Wishes {
            calm: !settings.flashes_and_shake,
            hints: settings.arena_hints && !self.unattended,
            crosshair: self.pilot.crosshair(),
        };
        self.show.tick(host, self.game.view(self.seat.team).clone(), wishes, cues);
        let seen = self.show.seen();
        let has_just_ended = !is_over && seen.view.outcome.is_some();
        if self.is_traced
            && (has_just_ended || !is_over && seen.view.tick.0.is_multiple_of(TRACE_TICKS))
        {
            print_json(&mut io::stdout(), &Report::of(seen.view, seen.me))?;
        }
        Ok(self.end(settings))
    }

    fn input(&mut self, controls: &Controls, cues: &mut Vec<Cue>) -> Input {
        let (seen, gesture) = (self.show.seen(), controls.gesture());
        self.is_hurried ^= seen.is_out() && gesture.arena == Some(Button::ArenaInteract);
        let was_open = self.dealings.is_open();
        let order = self.dealings.respond(gesture, seen, cues);
        let input = if was_open || self.dealings.is_open() {
            self.pilot.rest()
        } else {
            self.pilot.steer(controls, (seen.view, seen.me), self.show.locate_me())
        };
        Input { order: order.or(input.order), ..input }
    }

    fn end(&mut self, settings: &mut Settings) -> Option<Route> {
        let (view, outcome) = (self.show.seen().view, self.game.outcome()?.clone());
        self.aftermath.count_up();
        settings.arena_hints &= self.unattended;
        // Frames are measured in play, so a match that ends makes way for another.
        if self.measures_frames {
            return Some(Route::Arena(Way::Battle));
        }
        let ending =
            Ending { outcome, length: view.tick, me: self.seat, map_seed: self.map_seed.clone() };
        (self.aftermath >= AFTERMATH).then(|| Route::Arena(Way::Results(ending.into())))
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        words: Words,
        settings: &Settings,
        time: Ticks,
    ) -> SceneView {
        let (scene, seen) = (self.show.draw(painter, words), self.show.seen());
        if let Some(pause) = &self.pause {
            pause.draw(painter, (words, settings, time), Some(&self.map_seed), |painter, leaf| {
                rules_pages::draw(painter, words, leaf)
            });
            return scene;
        }
        if self.dealings.is_open() {
            self.dealings.draw(painter, words, &self.show, time);
        } else if let Some(outcome) = &seen.view.outcome {
            painter.banner(&names::verdict(words.text, outcome.verdict), 96, Pen::new(YELLOW));
        } else {
            self.show.draw_advice(painter, words);
            self.show.draw_fate(painter, words, self.is_hurried);
            if let Some(near) = self.dealings.within_reach(seen).filter(|_| !self.unattended) {
                prompts::draw_action(painter, words, seen, near, self.show.locate_me());
            }
        }
        self.show.draw_refusal(painter, words);
        if let Some(mouse) = self.pilot.crosshair().filter(|_| self.is_aiming()) {
            painter.sprite(Sign::Crosshair, mouse.add_scalar(-7));
        }
        scene
    }
}
