//! The screen of a match in progress. It hands the match one input a tick, and shows the view that
//! comes back.

use super::{
    ArenaMode, Game, Lobby, begin, host_panel, in_place, people, results::Results,
    rules_pages::RulesPages, trading::Trading, way_out,
};
use crate::{
    arena::{
        prelude::*,
        report::Report,
        scripts::field::{Field, LoadedField},
        steering::Steering,
        view::{Presenter, ViewOptions, minimap, prompts, status},
    },
    engine::{input::Group, json::print_json},
    ui::{online::player_name, screen::Trace, screens::pause::Pause},
};
use arena_bots::Bot;
use std::{io, sync::Arc};

/// The last blow is watched for this long before the result.
const RESULT_DELAY: Ticks = Ticks(130);
/// For a player who is out, and skips to the end.
const HURRIED_TICKS: u32 = 40;
const TRACE_TICKS: u32 = 6;

pub struct Battle {
    pub game: Game,
    /// Unless the server keeps it to itself.
    map_seed: Option<String>,
    pub presenter: Presenter,
    steering: Steering,
    /// It plays in the player's place.
    bot: Option<Bot>,
    pub trading: Trading,
    pub is_hurried: bool,
    /// With how long ago that was.
    ending: Option<(Arc<Ending>, Ticks)>,
}

/// Without an `online` game, it begins a match against bots.
pub fn open(online: Option<Game>) -> Next {
    Next::run(|cx| {
        let mode = cx.modes.get::<ArenaMode>();
        mode.matches_begun += u32::from(online.is_none());
        let (seed, terms) = (mode.seed.clone(), online.is_none().then(|| mode.terms.clone()));
        let dice =
            seed.as_ref().map_or_else(Seed::random, |seed| seed.numbered(mode.matches_begun));
        let name = player_name(cx);
        let load = async move |assets: Assets| {
            let (own, field) = (ArenaAssets::load(&assets).await?, Field::load(&assets).await?);
            let local = terms
                .map(|terms| Session::local((&own.tuning, &terms), &name, dice))
                .transpose()?;
            Ok((own, field, local))
        };
        Ok(Next::load(load, |(assets, field, local), cx| {
            let game = local.map(|session| begin(session, cx)).or(online);
            let battle = game.clone().and_then(|game| Battle::new(game, (assets, field), seed, cx));
            // Without one, an online match has ended meanwhile.
            Ok(battle.map_or_else(|| Lobby::open(game), Next::push))
        }))
    })
}

impl Battle {
    fn new(
        game: Game,
        (assets, field): (ArenaAssets, LoadedField),
        seed: Option<Seed>,
        cx: &mut Context,
    ) -> Option<Self> {
        let session = game.borrow();
        let client = &session.client;
        let (view, seat, tuning, terms) =
            (client.view()?, client.seat()?, client.tuning()?, &client.lobby()?.terms);
        let dice = seed.unwrap_or_else(Seed::random);
        let bot =
            || Bot::new(seat, terms.skills[seat.team.index()], tuning, &terms.settings, &dice);
        // A server may have a tuning of its own.
        let assets = ArenaAssets { tuning: tuning.clone(), ..assets };
        let names = Names::new(seat, session.people());
        Some(Self {
            game: game.clone(),
            map_seed: terms.map_seed.clone(),
            presenter: Presenter::new(
                (assets, field),
                (names, Some(&terms.settings)),
                view,
                cx.runtime,
            ),
            steering: Steering::default(),
            bot: cx.options.is_unattended().then(bot),
            trading: Trading::default(),
            is_hurried: false,
            ending: None,
        })
    }

    fn pause(&self, session: &Session, cx: &mut Context) -> Option<Next> {
        // Where one key does both, it first closes what is open.
        let is_busy = session.chat.is_typing()
            || self.trading.is_open() && cx.gesture.menu == Some(Button::Back);
        let is_away = cx.controls.player_is_away() && self.bot.is_none() && session.is_local();
        if !is_away && (is_busy || cx.gesture.arena != Some(Button::ArenaPause)) {
            return None;
        }
        let help = Choice::new("menu-how-to-play", || Next::overlay(RulesPages::default()));
        let pause = |own| Pause::new(own, Group::ArenaActions, self.map_seed.clone());
        if !session.is_local() {
            let leave = Choice::new(session.way_of_leaving(), Next::title);
            let manage = host_panel::is_offered(session)
                .then(|| Choice::new("row-manage", host_panel::open));
            return Some(
                pause([Some(help), manage, Some(leave)].into_iter().flatten().collect())
                    .open_online(cx),
            );
        }
        let lobby = Choice::new("menu-lobby", || in_place(Lobby::open));
        Some(pause(vec![help, lobby, Choice::new("menu-title", Next::title)]).open(cx))
    }

    fn input(&mut self, session: &mut Session, cx: &mut Context) -> Input {
        let seen = self.presenter.seen();
        if let Some(bot) = &mut self.bot {
            return bot.act(seen.view);
        }
        if session.chat.is_typing() {
            session.chat.respond(cx.gesture).into_iter().for_each(|said| session.client.ask(said));
            return self.steering.rest();
        }
        let was_open = self.trading.is_open();
        match cx.gesture.arena.filter(|_| !was_open) {
            Some(Button::ArenaInteract) if session.is_local() => self.is_hurried ^= seen.is_out(),
            Some(Button::ArenaChat) if !session.is_local() => session.chat.begin(true),
            Some(Button::ArenaPing) => {
                let aimed = self.steering.crosshair().map(|it| self.presenter.place_under(it));
                session.client.ask(Request::Ping(aimed.unwrap_or(seen.me.at)));
            }
            _ => {}
        }
        let order = self.trading.respond(seen, cx);
        if was_open || self.trading.is_open() {
            return Input { order, ..self.steering.rest() };
        }
        let input =
            self.steering.steer(cx.controls, (seen.view, seen.me), self.presenter.locate_me());
        Input { order: order.or(input.order), ..input }
    }

    fn play(
        &mut self,
        input: Input,
        session: &mut Session,
        cx: &mut Context,
    ) -> Result<Option<Next>> {
        for tick in 0..if self.is_hurried { HURRIED_TICKS } else { 1 } {
            session.tick(if tick == 0 { input } else { Input { order: None, ..input } });
        }
        let has_just_ended = self.ending.is_none() && session.ending.is_some();
        self.ending =
            self.ending.take().or(session.ending.take().map(|ending| (ending, Ticks::ZERO)));
        session.pings.drain(..).for_each(|ping| self.presenter.ping(ping, cx.cues));
        self.presenter.names.follow(session.people());
        let options = ViewOptions {
            calm: cx.is_calm(),
            hints: cx.profile.settings.arena_hints && self.bot.is_none(),
            crosshair: self.steering.crosshair(),
            is_hidden: cx.controls.is_hidden,
        };
        self.presenter.tick(cx.runtime, self.next_view(session), options, cx.cues);

        let seen = self.presenter.seen();
        let is_due = self.ending.is_none() && seen.view.tick.0.is_multiple_of(TRACE_TICKS);
        if cx.options.trace != Trace::Off && (has_just_ended || is_due) {
            print_json(&mut io::stdout(), &Report::of(seen.view, seen.me))?;
        }
        Ok(self.way_on(session, cx))
    }

    /// The last one stands while none comes.
    fn next_view(&self, session: &Session) -> View {
        let outcome = self.ending.as_ref().map(|(ending, _)| ending.outcome.clone());
        let last = self.presenter.seen().view;
        let shape = |view: &View| (view.team, view.chart.side(), view.members.len());
        match session.client.view().filter(|view| outcome.is_none() && shape(view) == shape(last)) {
            Some(view) => view.clone(),
            None => View { events: Vec::new(), outcome, ..last.clone() },
        }
    }

    fn way_on(&mut self, session: &mut Session, cx: &mut Context) -> Option<Next> {
        let Some((ending, since)) = &mut self.ending else {
            // A server may give a match up without a result.
            let is_given_up = session.client.stage() == Stage::Lobby;
            return way_out(session, true).or_else(|| is_given_up.then(|| in_place(Lobby::open)));
        };
        since.count_up();
        session.chat.cancel();
        cx.profile.settings.arena_hints &= self.bot.is_some();
        if cx.options.repeats() {
            return Some(in_place(open));
        }
        (*since >= RESULT_DELAY).then(|| Results::open(ending.clone()))
    }

    fn draw_play(&self, painter: &mut Painter, session: &Session) {
        let (seen, is_online) = (self.presenter.seen(), !session.is_local());
        self.presenter.draw_advice(painter);
        prompts::draw_death(painter, &self.presenter, (!is_online).then_some(self.is_hurried));
        if let Some(near) = self.trading.within_reach(seen).filter(|_| self.bot.is_none()) {
            prompts::draw_action(painter, seen, near, self.presenter.locate_me());
        }
        painter.picture.fingers = Fingers::Steer { middle: painter.canvas.w() / 2 };
        painter.touch_spot(minimap::corner(painter.canvas), Button::ArenaPack);
        let corner =
            painter.foot(status::HEIGHT + 26).row(0, 0).right_bottom_corner() - point(28, 0);
        painter.touch_button(corner, Button::ArenaInteract, Icon::Chest);
        let buttons = [
            (Button::ArenaPause, Icon::Pause),
            (Button::ArenaScores, Icon::Person),
            (Button::ArenaPing, Icon::Warning),
        ];
        for (row, (button, icon)) in (0..).zip(buttons).take(if is_online { 3 } else { 2 }) {
            painter.touch_button(point(corner.x, 130 + row * BUTTON_PITCH), button, icon);
        }
        let asks_for_scores = painter.controls.strength(Button::ArenaScores) > 0.5;
        if asks_for_scores && !session.chat.is_typing() {
            people::draw_scoreboard(painter, session, &self.presenter, painter.canvas.inset(0, 40));
        }
    }
}

impl Screen for Battle {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let game = self.game.clone();
        let pause = self.pause(&game.borrow(), cx);
        let next = if pause.is_some() {
            self.tick_behind(cx).or(pause)
        } else {
            let session = &mut *game.borrow_mut();
            let input = self.input(session, cx);
            Next::or_crash(self.play(input, session, cx))
        };
        // Nothing glides while the screen changes.
        next.inspect(|_| self.presenter.stand(cx.runtime))
    }

    /// Online, the others play on.
    fn tick_behind(&mut self, cx: &mut Context) -> Option<Next> {
        let (game, input) = (self.game.clone(), self.steering.rest());
        let session = &mut *game.borrow_mut();
        if session.is_local() {
            self.presenter.stand(cx.runtime);
            return None;
        }
        Next::or_crash(self.play(input, session, cx))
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
        self.presenter.draw(painter);
    }

    fn draw(&self, painter: &mut Painter) {
        let (session, below_clock) = (&*self.game.borrow(), painter.below(96));
        let chat = painter.foot(status::HEIGHT + 150).inset(4, 0).with_size(point(280, 120));
        session.chat.draw(painter, chat, true);
        if self.trading.is_open() {
            painter.picture.fingers = Fingers::Compare;
            self.trading.draw(painter, &self.presenter);
        } else if let Some(outcome) = &self.presenter.seen().view.outcome {
            painter.banner(&names::verdict(painter.text, outcome.verdict), below_clock, YELLOW);
        } else if session.client.stage() == Stage::Reconnecting {
            painter.banner(&painter.text.get("reconnecting"), below_clock, ORANGE);
        } else {
            self.draw_play(painter, session);
        }
        if session.client.stage() == Stage::Reconnecting {
            painter.touch_button(
                painter.below(130).row(0, 40).center(),
                Button::ArenaPause,
                Icon::Pause,
            );
        }
        self.presenter.feed.draw_refusal(painter);
        let is_steering = !self.trading.is_open() && self.bot.is_none();
        if let Some(mouse) = self.steering.crosshair().filter(|_| is_steering) {
            painter.picture.is_aiming = true;
            painter.sprite(Sign::Crosshair, mouse.add_scalar(-7));
        }
    }
}
