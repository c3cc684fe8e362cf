//! The lobby: tabs of settings, beside a picture of the teams or of the map. Online, a change is a
//! request to the server, and what shows is its answer.

mod drawing;

use super::{
    Way,
    preview::MapPreview,
    room,
    room::Room,
    rows::{Row, TABS, Tab},
    way_out,
};
use crate::{
    arena::{Session, Terms},
    engine::{
        audio::{Cue, Sfx},
        input::Gesture,
        settings::Settings,
    },
    shell::{
        menu,
        menu::Menu,
        routes::Route,
        text_entry::{Entry, Question, TextEntry},
    },
};
use arena_netcode::{Request, Stage};
use dice::Seed;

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
    seed_entry: Option<TextEntry>,
    room: Room,
    is_host: bool,
    /// A host with guests has pressed Back once.
    is_leaving: bool,
    /// A bot has the player's seat, and will say that it is ready.
    gets_ready: bool,
    /// The server has yet to answer that.
    has_said_ready: bool,
}

fn is_connecting(session: &Session) -> bool {
    session.me().is_none() || session.client.stage() == Stage::Reconnecting
}

impl Lobby {
    pub fn new(terms: Terms, is_online: bool, unattended: bool) -> Self {
        let tabs = &TABS[usize::from(!is_online)..];
        Self {
            map: MapPreview::of(&terms),
            terms,
            tabs,
            tab: tabs[0],
            menu: Menu::default(),
            seed_entry: None,
            room: Room::default(),
            is_host: false,
            is_leaving: false,
            gets_ready: unattended,
            has_said_ready: false,
        }
    }

    fn rows(&self) -> Vec<Row> {
        self.tab.rows(&self.terms, self.is_host)
    }

    fn row(&self) -> Option<Row> {
        self.rows().get(self.menu.selected.checked_sub(FIRST_ROW)?).copied()
    }

    fn adopt(&mut self, terms: Terms) {
        self.map.follow(&terms);
        self.terms = terms;
    }

    /// Takes in what the server says, and returns the way on if it has one.
    fn follow(&mut self, session: &mut Session) -> Option<Route> {
        if let (Some(lobby), Some(me)) = (session.client.lobby(), session.me()) {
            let (terms, is_ready) = (Terms::of(&lobby.terms, me), me.is_ready);
            self.is_host = me.is_host;
            // A change of terms makes everyone unready.
            self.has_said_ready &= !is_ready;
            self.adopt(terms);
            if self.gets_ready && !is_ready && !std::mem::replace(&mut self.has_said_ready, true) {
                session.client.ask(Request::Ready(true));
            }
        }
        let result = session.ending.take().map(Way::Results);
        let way = result.or(session.client.view().map(|_| Way::Battle));
        way.inspect(|_| session.chat.cancel()).map(Route::Arena).or(way_out(session))
    }

    pub fn respond(
        &mut self,
        gesture: Gesture,
        (settings, mut session): (&mut Settings, Option<&mut Session>),
        cues: &mut Vec<Cue>,
    ) -> Option<Route> {
        if let Some(session) = &mut session {
            if let Some(route) = self.follow(session) {
                return Some(route);
            } else if is_connecting(session) {
                return menu::goes_back(gesture, cues).then_some(Route::Back);
            } else if session.chat.is_typing() {
                session.chat.respond(gesture).into_iter().for_each(|said| session.client.ask(said));
                return None;
            }
        }
        if self.seed_entry.is_some() {
            self.type_seed(gesture, session, cues);
            return None;
        }
        let is_chosen = self.menu.respond(FIRST_ROW + self.rows().len(), gesture, cues).is_some();
        if self.leaves(gesture, session.as_deref(), cues) {
            return Some(Route::Back);
        }
        let forwards = menu::turn(gesture)?;
        let is_start = is_chosen && self.menu.selected == START;
        match (self.row(), session) {
            (None, None) if is_start => return Some(Route::Arena(Way::Battle)),
            (None, Some(session)) if is_start => room::press_start(session),
            (None, _) => {
                let clicked =
                    gesture.notch.and_then(|notch| self.tabs.get(notch as usize).copied());
                self.tab =
                    clicked.unwrap_or(menu::cycle(self.tabs.iter().copied(), self.tab, forwards));
            }
            (Some(Row::Seed), session) if is_chosen && (session.is_none() || self.is_host) => {
                self.seed_entry =
                    Some(TextEntry::new(Question::seed("hint-confirm", "row-seed-about")))
            }
            (Some(row), Some(session)) if self.tab == Tab::Room => {
                self.room.respond(session, row, is_chosen, forwards)
            }
            (Some(row), Some(session)) if row != Row::Hints => {
                if !room::propose(session, (row, forwards), &self.terms) {
                    cues.push(Cue::Play(Sfx::Bump));
                    return None;
                }
            }
            (Some(row), _) => {
                let mut terms = self.terms.clone();
                row.turn(&mut terms, &mut settings.arena_hints, forwards);
                self.adopt(terms);
            }
        }
        cues.extend((!is_chosen).then_some(Cue::Play(Sfx::MenuMove)));
        None
    }

    fn type_seed(&mut self, gesture: Gesture, session: Option<&mut Session>, cues: &mut Vec<Cue>) {
        let Some(entry) = self.seed_entry.as_mut().and_then(|it| it.respond(gesture, cues)) else {
            return;
        };
        self.seed_entry = None;
        if let Entry::Typed(seed) = entry {
            let terms = Terms { map_seed: Some(Seed::new(&seed)), ..self.terms.clone() };
            match session {
                Some(session) => session.client.ask(Request::Terms(terms.shared())),
                None => self.adopt(terms),
            }
        }
    }

    /// A host with guests must ask twice.
    fn leaves(&mut self, gesture: Gesture, session: Option<&Session>, cues: &mut Vec<Cue>) -> bool {
        let is_back = menu::goes_back(gesture, cues);
        let has_guests = session.is_some_and(room::has_guests);
        if is_back && (self.is_leaving || !has_guests) {
            return true;
        }
        self.is_leaving = is_back || self.is_leaving && gesture.menu.is_none();
        false
    }
}
