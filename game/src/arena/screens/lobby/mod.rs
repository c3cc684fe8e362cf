//! The lobby: tabs of settings, beside a picture of the teams or of the map. Online, a change is a
//! request to the server, and what shows is its answer.

mod drawing;
mod online;
mod preview;
pub mod rows;

use super::{ArenaMode, Game, LOBBY_MUSIC, battle, in_place, results::Results, way_out};
use crate::{
    arena::prelude::*,
    ui::screens::text_entry::{Question, TextEntry},
};
use online::OnlineRows;
use preview::MapPreview;
use rows::{Row, TABS, Tab};

/// The menu's items. The tab's rows follow these two.
const START: usize = 0;
const TAB_BAR: usize = 1;
const FIRST_ROW: usize = 2;

pub struct Lobby {
    /// Online, a copy of the server's.
    pub terms: Terms,
    tabs: &'static [Tab],
    tab: Tab,
    menu: Menu,
    map: MapPreview,
    pub game: Option<Game>,
    online: OnlineRows,
    is_host: bool,
    /// A host with guests has pressed Back once.
    is_leaving: bool,
    /// A bot has the player's seat and has said that it is ready, and the server has yet to answer.
    has_said_ready: bool,
}

fn is_connecting(session: &Session) -> bool {
    session.me().is_none() || session.client.stage() == Stage::Reconnecting
}

impl Lobby {
    /// Without a `game`, for one against bots.
    pub fn open(game: Option<Game>) -> Next {
        Next::run(|cx| {
            let terms = cx.modes.get::<ArenaMode>().terms.clone();
            terms.settings.check().map_err(Error::from)?;
            let (tabs, map) = (&TABS[usize::from(game.is_none())..], MapPreview::of(&terms));
            let (menu, online, is_host, is_leaving, has_said_ready) = Default::default();
            Ok(Next::push(Self {
                terms,
                tabs,
                tab: tabs[0],
                menu,
                map,
                game,
                online,
                is_host,
                is_leaving,
                has_said_ready,
            }))
        })
    }

    fn rows(&self) -> Vec<Row> {
        self.tab.rows(&self.terms, self.is_host)
    }

    fn row(&self) -> Option<Row> {
        self.rows().get(self.menu.selected.checked_sub(FIRST_ROW)?).copied()
    }

    fn adopt(&mut self, terms: Terms, cx: &mut Context) {
        if self.game.is_none() {
            cx.modes.get::<ArenaMode>().terms = terms.clone();
        }
        self.map.follow(&terms);
        self.terms = terms;
    }

    fn respond(&mut self, session: Option<&mut Session>, cx: &mut Context) -> Option<Next> {
        let is_chosen = self.menu.respond(FIRST_ROW + self.rows().len(), cx).is_some();
        if self.leaves(session.as_deref(), cx) {
            return Some(Next::back());
        }
        let (forwards, is_start) =
            (menu::turn(cx.gesture)?, is_chosen && self.menu.selected == START);
        match (self.row(), session) {
            (None, None) if is_start => return Some(in_place(battle::open)),
            (None, Some(session)) if is_start => online::press_start(session),
            (None, _) => {
                let clicked =
                    cx.gesture.notch.and_then(|notch| self.tabs.get(notch as usize).copied());
                self.tab =
                    clicked.unwrap_or(menu::cycle(self.tabs.iter().copied(), self.tab, forwards));
            }
            (Some(Row::Seed), session) if is_chosen && (session.is_none() || self.is_host) => {
                return Some(type_seed());
            }
            (Some(row), Some(session)) if self.tab == Tab::Room => {
                self.online.respond(session, row, is_chosen, forwards)
            }
            (Some(row), Some(session)) if row != Row::Hints => {
                if !online::propose(session, (row, forwards), &self.terms) {
                    cx.play(menu::REFUSE);
                    return None;
                }
            }
            (Some(row), _) => {
                let mut terms = self.terms.clone();
                row.turn(&mut terms, &mut cx.profile.settings.arena_hints, forwards);
                self.adopt(terms, cx);
            }
        }
        cx.cues.extend((!is_chosen).then_some(Cue::Play(menu::MOVE)));
        None
    }

    /// A host with guests must ask twice.
    fn leaves(&mut self, session: Option<&Session>, cx: &mut Context) -> bool {
        let is_back = cx.goes_back();
        if is_back && (self.is_leaving || !session.is_some_and(Session::has_guests)) {
            return true;
        }
        self.is_leaving = is_back || self.is_leaving && cx.gesture.menu.is_none();
        false
    }
}

fn type_seed() -> Next {
    Next::overlay(TextEntry::new(Question::seed("hint-confirm", "row-seed-about"), |seed, _| {
        Next::back().then(Next::tell(move |lobby: &mut Lobby, cx| {
            let terms = Terms { map_seed: Some(Seed::new(&seed)), ..lobby.terms.clone() };
            match &lobby.game {
                Some(game) => game.borrow_mut().client.ask(Request::Terms(terms.shared())),
                None => lobby.adopt(terms, cx),
            }
            None
        }))
    }))
}

impl Screen for Lobby {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(game) = self.game.clone() else { return self.respond(None, cx) };
        if let Some(next) = self.tick_behind(cx) {
            return Some(next);
        }
        let session = &mut *game.borrow_mut();
        if is_connecting(session) {
            return cx.goes_back().then(Next::back);
        }
        if !session.chat.is_typing() {
            return self.respond(Some(session), cx);
        }
        session.chat.respond(cx.gesture).into_iter().for_each(|said| session.client.ask(said));
        None
    }

    /// Takes in what the server says, and goes on if that has.
    fn tick_behind(&mut self, cx: &mut Context) -> Option<Next> {
        let game = self.game.clone()?;
        let session = &mut *game.borrow_mut();
        if let (Some(lobby), Some(me)) = (session.client.lobby(), session.me()) {
            let (terms, is_ready) = (Terms::of(&lobby.terms, me), me.is_ready);
            self.is_host = me.is_host;
            // A change of terms makes everyone unready.
            self.has_said_ready &= !is_ready;
            self.adopt(terms, cx);
            if cx.options.is_unattended()
                && !is_ready
                && !std::mem::replace(&mut self.has_said_ready, true)
            {
                session.client.ask(Request::Ready(true));
            }
        }
        let result = session
            .ending
            .take()
            .map(|ending| in_place(|game| Next::push(Results::new(ending, game))));
        let next = result.or_else(|| session.client.view().map(|_| in_place(battle::open)));
        next.inspect(|_| session.chat.cancel()).or_else(|| way_out(session, false))
    }

    fn appear(&mut self, cx: &mut Context) {
        cx.loop_music(LOBBY_MUSIC);
    }

    fn backdrop(&self, painter: &mut Painter) {
        painter.backdrop(sheets::BACKDROP);
    }

    fn draw(&self, painter: &mut Painter) {
        self.draw_all(painter, self.game.as_ref().map(|game| game.borrow()).as_deref());
    }
}
