//! The screen of a match in progress. It hands the match one input a tick, and shows the view that
//! comes back.

use super::{Way, room, rules_pages, trading::Trading, way_out};
use crate::{
    arena::{
        ArenaAssets, Ending, Report, Session, Steering,
        sheets::Sign,
        view::{Presenter, Wishes, names, names::Names, prompts, status},
    },
    engine::{
        Result, Runtime, SceneView, Ticks,
        audio::Cue,
        input::{Button, Controls, Group},
        print_json,
        render::palette::{ORANGE, YELLOW},
        settings::Settings,
    },
    shell::{Launch, Trace, pause::Pause, routes::Route},
    ui::paint::{
        painter::{Area, Painter, Pen},
        words::Words,
    },
};
use arena_bots::Bot;
use arena_netcode::{Request, Stage};
use arena_rules::{Input, View};
use dice::Seed;
use std::{io, rc::Rc};

/// The last blow is watched for this long before the result.
const AFTERMATH: Ticks = Ticks(130);
/// For a player who is out, and skips to the end.
const HURRIED_TICKS: u32 = 40;
const TRACE_TICKS: u32 = 6;

pub struct Battle {
    /// Unless the server keeps it to itself.
    map_seed: Option<String>,
    pub presenter: Presenter,
    steering: Steering,
    /// It plays in the player's place.
    bot: Option<Bot>,
    pub trading: Trading,
    pause: Option<Pause<Route>>,
    pub is_hurried: bool,
    /// With how long ago that was.
    ending: Option<(Rc<Ending>, Ticks)>,
    is_traced: bool,
    repeats: bool,
}

impl Battle {
    /// None unless a match is being played.
    pub fn new(
        assets: &ArenaAssets,
        session: &Session,
        launch: &Launch,
        runtime: &mut Runtime,
    ) -> Option<Result<Self>> {
        let client = &session.client;
        let (view, seat, tuning, terms) =
            (client.view()?, client.seat()?, client.tuning()?, &client.lobby()?.terms);
        let assets = Rc::new(assets.with_tuning(tuning));
        let dice = launch.arena.seed.clone().unwrap_or_else(Seed::random);
        let bot =
            || Bot::new(seat, terms.skills[seat.team.index()], tuning, &terms.settings, &dice);
        Some(Presenter::new(assets, (seat, &terms.settings), view, runtime).map(|mut presenter| {
            presenter.names = Names::new(seat, session.people());
            Self {
                map_seed: terms.map_seed.clone(),
                presenter,
                steering: Steering::default(),
                bot: launch.is_unattended().then(bot),
                trading: Trading::default(),
                pause: None,
                is_hurried: false,
                ending: None,
                is_traced: launch.trace != Trace::Off,
                repeats: launch.repeats_its_mode(),
            }
        }))
    }

    pub fn close(&self, runtime: &mut Runtime) {
        self.presenter.close(runtime);
    }

    pub fn is_aiming(&self) -> bool {
        let is_in_a_menu = self.pause.is_some() || self.trading.is_open();
        !is_in_a_menu && self.bot.is_none() && self.steering.crosshair().is_some()
    }

    pub fn tick(
        &mut self,
        runtime: &mut Runtime,
        (controls, settings, session): (&Controls, &mut Settings, &mut Session),
        cues: &mut Vec<Cue>,
    ) -> Result<Option<Route>> {
        let was_paused = self.pause.is_some();
        if let Some(route) = self.follow_pause((controls, settings, session), cues) {
            return Ok(Some(route));
        }
        let is_paused = was_paused || self.pause.is_some();
        let input =
            if is_paused { self.steering.rest() } else { self.input(controls, session, cues) };
        // Online, the others play on.
        if is_paused && session.is_local() {
            return Ok(None);
        }
        for tick in 0..if self.is_hurried { HURRIED_TICKS } else { 1 } {
            session.tick(if tick == 0 { input } else { Input { order: None, ..input } });
        }
        let has_just_ended = self.ending.is_none() && session.ending.is_some();
        self.ending =
            self.ending.take().or(session.ending.take().map(|ending| (ending, Ticks::ZERO)));
        session.pings.drain(..).for_each(|at| self.presenter.ping(at, cues));
        let wishes = Wishes {
            calm: !settings.flashes_and_shake,
            hints: settings.arena_hints && self.bot.is_none(),
            crosshair: self.steering.crosshair(),
            is_hidden: controls.is_hidden,
        };
        self.presenter.tick(runtime, self.next_view(session), wishes, cues);
        let seen = self.presenter.seen();
        let is_due = self.ending.is_none() && seen.view.tick.0.is_multiple_of(TRACE_TICKS);
        if self.is_traced && (has_just_ended || is_due) {
            print_json(&mut io::stdout(), &Report::of(seen.view, seen.me))?;
        }
        Ok(self.way_on(settings, session))
    }

    /// The last one stands while none comes.
    fn next_view(&self, session: &Session) -> View {
        let outcome = self.ending.as_ref().map(|(ending, _)| ending.outcome.clone());
        let last = self.presenter.seen();
        let fits = |view: &&View| {
            view.team == last.view.team
                && view.chart.side() == last.view.chart.side()
                && view.members.len() == last.view.members.len()
        };
        match session.client.view().filter(|_| outcome.is_none()).filter(fits) {
            Some(view) => view.clone(),
            None => View { events: Vec::new(), outcome, ..last.view.clone() },
        }
    }

    fn follow_pause(
        &mut self,
        (controls, settings, session): (&Controls, &mut Settings, &Session),
        cues: &mut Vec<Cue>,
    ) -> Option<Route> {
        let gesture = controls.gesture();
        if self.pause.is_some() {
            return Pause::follow(&mut self.pause, gesture, settings, cues);
        }
        // Where one key does both, it first closes what is open.
        let is_busy = session.chat.is_typing()
            || self.trading.is_open() && gesture.menu == Some(Button::Back);
        let is_away = controls.player_is_away() && self.bot.is_none() && session.is_local();
        if is_away || gesture.arena == Some(Button::ArenaPause) && !is_busy {
            let exits = match session.is_local() {
                true => {
                    vec![("menu-lobby", Route::Arena(Way::Lobby)), ("menu-title", Route::Title)]
                }
                false => vec![(room::leaving(session), Route::Title)],
            };
            let pause = Pause::begin(exits, Group::ArenaActions, cues);
            self.pause = Some(if session.is_local() { pause } else { pause.in_name_only(cues) });
        }
        None
    }

    fn input(&mut self, controls: &Controls, session: &mut Session, cues: &mut Vec<Cue>) -> Input {
        let (seen, gesture) = (self.presenter.seen(), controls.gesture());
        if let Some(bot) = &mut self.bot {
            return bot.act(seen.view);
        }
        if session.chat.is_typing() {
            session.chat.respond(gesture).into_iter().for_each(|said| session.client.ask(said));
            return self.steering.rest();
        }
        let was_open = self.trading.is_open();
        match gesture.arena.filter(|_| !was_open) {
            Some(Button::ArenaInteract) if session.is_local() => self.is_hurried ^= seen.is_out(),
            Some(Button::ArenaChat) if !session.is_local() => session.chat.begin(true),
            Some(Button::ArenaPing) if !session.is_local() => {
                let at = self
                    .steering
                    .crosshair()
                    .map_or(seen.me.at, |mouse| self.presenter.place_under(mouse));
                session.client.ask(Request::Ping(at));
            }
            _ => {}
        }
        let order = self.trading.respond(gesture, seen, cues);
        let input = if was_open || self.trading.is_open() {
            self.steering.rest()
        } else {
            self.steering.steer(controls, (seen.view, seen.me), self.presenter.locate_me())
        };
        Input { order: order.or(input.order), ..input }
    }

    fn way_on(&mut self, settings: &mut Settings, session: &mut Session) -> Option<Route> {
        let Some((ending, since)) = &mut self.ending else {
            // A server may give a match up without a result.
            let is_given_up = session.client.stage() == Stage::Lobby;
            return way_out(session).or(is_given_up.then_some(Route::Arena(Way::Lobby)));
        };
        since.count_up();
        session.chat.cancel();
        settings.arena_hints &= self.bot.is_some();
        if self.repeats {
            return Some(Route::Arena(Way::Battle));
        }
        (*since >= AFTERMATH).then(|| Route::Arena(Way::Results(ending.clone())))
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        words: Words,
        (settings, session): (&Settings, &Session),
        time: Ticks,
    ) -> SceneView {
        let (scene, seen) = (self.presenter.draw(painter, words), self.presenter.seen());
        if let Some(pause) = &self.pause {
            pause.draw(
                painter,
                (words, settings, time),
                self.map_seed.as_deref(),
                |painter, leaf| rules_pages::draw(painter, words, leaf),
            );
            return scene;
        }
        session.chat.draw(painter, words.text, Area::new(4, status::TOP - 150, 280, 120), true);
        if self.trading.is_open() {
            self.trading.draw(painter, words, &self.presenter, time);
        } else if let Some(outcome) = &seen.view.outcome {
            painter.banner(&names::verdict(words.text, outcome.verdict), 96, Pen::new(YELLOW));
        } else if session.client.stage() == Stage::Reconnecting {
            painter.banner(&words.text.get("reconnecting"), 96, Pen::new(ORANGE));
        } else {
            self.draw_play(painter, words, session);
        }
        self.presenter.draw_refusal(painter, words);
        if let Some(mouse) = self.steering.crosshair().filter(|_| self.is_aiming()) {
            painter.sprite(Sign::Crosshair, mouse.add_scalar(-7));
        }
        scene
    }

    fn draw_play(&self, painter: &mut Painter, words: Words, session: &Session) {
        let (seen, is_online) = (self.presenter.seen(), !session.is_local());
        self.presenter.draw_advice(painter, words);
        self.presenter.draw_fate(painter, words, (!is_online).then_some(self.is_hurried));
        if let Some(near) = self.trading.within_reach(seen).filter(|_| self.bot.is_none()) {
            prompts::draw_action(painter, words, seen, near, self.presenter.locate_me());
        }
        if is_online
            && !session.chat.is_typing()
            && words.controls.strength(Button::ArenaScores) > 0.5
        {
            room::draw_people(
                painter,
                words.text,
                session,
                Area::new(200, 40, 240, 240),
                Some(seen.view),
            );
        }
    }
}
