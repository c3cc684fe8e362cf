//! The lobby: tabs of settings, beside a picture of the teams or of the map. Online, a change is a
//! request to the server, and what shows is its answer.

use super::{
    Way,
    preview::{self, MapPreview},
    room::{self, Room},
    rows::{Row, TABS, Tab},
    way_out,
};
use crate::{
    arena::{Session, Terms, sheets, show::names},
    platform::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, Gesture, Spot},
        painter::{Area, Painter, Pen, point},
        palette::{BLACK, GREY, SILVER, YELLOW},
        settings::Settings,
        widgets::Skin,
        words::Words,
    },
    shell::{
        Route,
        menu::{self, Menu},
        text_entry::{Entry, Question, TextEntry},
    },
};
use dice::Seed;
use host::{Request, Stage};

/// The menu's items. The tab's rows follow these two.
const START: usize = 0;
const TAB_BAR: usize = 1;
const FIRST_ROW: usize = 2;

const LIST: Area = Area { position: point(24, 96), size: point(376, 198) };
const ROW_HEIGHT: i32 = 22;
const VALUE_WIDTH: i32 = 140;
const PICTURE: Area = Area { position: point(418, 68), size: point(196, 196) };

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
            self.is_host = me.is_host;
            self.adopt(Terms::of(&lobby.terms, me));
            if std::mem::take(&mut self.gets_ready) {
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
            (None, Some(session)) if is_start => room::press_start(session, cues),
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
        let has_guests = self.is_host && session.is_some_and(|it| it.people().len() > 1);
        if is_back && (self.is_leaving || !has_guests) {
            return true;
        }
        self.is_leaving = is_back || self.is_leaving && gesture.menu.is_none();
        false
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        words: Words,
        (settings, session): (&Settings, Option<&Session>),
        time: Ticks,
    ) {
        let text = words.text;
        painter.sprite(sheets::BACKDROP.frame(0, 0), point(0, 0));
        if let Some(entry) = &self.seed_entry {
            return entry.draw(painter, words, time);
        }
        if let Some(session) = session.filter(|it| is_connecting(it)) {
            let address =
                session.dialled().map(|invite| painter.font.shorten(&invite.address, 300));
            let line = text.with("connecting", [("address", address.unwrap_or_default().into())]);
            painter.banner(&line, 170, Pen::new(YELLOW));
            return painter.footer(&[words.back()]);
        }
        painter.text(&text.get("menu-arena"), point(24, 8), Pen::new(YELLOW).scaled(3).outlined());
        painter.panel(Skin::Panel, Area::new(12, 58, 616, 272));
        self.draw_tabs(painter, words, time);
        self.draw_rows(painter, words, (settings, session), time);
        match (self.tab, session) {
            (Tab::Map | Tab::Rules, _) => self.map.draw(painter, text, &self.terms, PICTURE),
            (_, None) => preview::draw_teams(painter, text, &self.terms, PICTURE, time),
            (_, Some(session)) => room::draw_people(painter, text, session, PICTURE, None),
        }
        if let Some(session) = session.filter(|_| self.tab == Tab::Room) {
            session.chat.draw(painter, text, Area::new(LIST.x(), 166, LIST.w(), 128), false);
        }

        self.draw_foot(painter, words, session, time);
    }

    /// The button that starts, the note about what is selected, and the hints.
    fn draw_foot(
        &self,
        painter: &mut Painter,
        words: Words,
        session: Option<&Session>,
        time: Ticks,
    ) {
        let text = words.text;
        let (start, goal) = session
            .map_or(("lobby-start", text.get("news-goal")), |it| room::start_texts(it, text));
        let button = Area::new(PICTURE.x(), 268, PICTURE.w(), 24);
        painter.panel(Skin::Slot, button);
        self.menu.row(painter, START, button, time);
        let middle = button.position + point(button.w() / 2 + 6, 4);
        painter.text(&text.get(start), middle, Pen::new(YELLOW).centered());

        let about = match (self.row(), session.and_then(Session::invite)) {
            _ if self.is_leaving => text.get("room-leaving"),
            (Some(Row::Invite), Some(invite)) => invite.to_string(),
            (Some(row), _) => row.about(&self.terms, text),
            (None, _) => goal,
        };
        painter.fill(Area::new(24, 296, 592, 1), GREY);
        painter.paragraph(&about, point(320, 303), (592, 1), Pen::new(SILVER).centered());
        let confirm = match self.row() {
            Some(Row::Seed) => Some("menu-type-seed"),
            Some(Row::Invite | Row::Say | Row::Kick) => Some("hint-confirm"),
            _ => (self.menu.selected == START).then_some(start),
        };
        let turn = if self.row().is_some() { "hint-change" } else { "hint-tabs" };
        let hints = [
            Some(words.hint(&[Button::Up, Button::Down], "hint-choose")),
            Some(words.hint(&[Button::Left, Button::Right], turn)),
            confirm.map(|id| words.hint(&[Button::Confirm], id)),
            Some(words.hint(&[Button::Back], session.map_or("hint-back", room::leaving))),
        ];
        painter.footer(&Vec::from_iter(hints.into_iter().flatten()));
    }

    fn draw_rows(
        &self,
        painter: &mut Painter,
        words: Words,
        (settings, session): (&Settings, Option<&Session>),
        time: Ticks,
    ) {
        for (place, row) in (0..).zip(self.rows()) {
            let (item, y) = (FIRST_ROW + place as usize, LIST.y() + place * ROW_HEIGHT);
            let pen =
                self.menu.row(painter, item, Area::new(LIST.x(), y, LIST.w(), ROW_HEIGHT), time);
            painter.text(&row.label(words.text), point(LIST.x() + 26, y + 3), pen);
            let area = Area::new(LIST.x() + LIST.w() - VALUE_WIDTH - 2, y, VALUE_WIDTH, ROW_HEIGHT);
            let value = match session.filter(|_| self.tab == Tab::Room) {
                Some(session) => self.room.value(session, row, words.text),
                None => row.value(&self.terms, settings.arena_hints, words.text),
            };
            let value = painter.font.shorten(&value, VALUE_WIDTH - 38);
            painter.text(&value, area.position + point(VALUE_WIDTH / 2, 3), pen.centered());
            let is_mine = session.is_none()
                || self.is_host
                || matches!(row, Row::Side | Row::Weapon | Row::Hints);
            if is_mine && !matches!(row, Row::Invite | Row::Say) {
                menu::draw_arrows(painter, Some(item), area);
            }
        }
    }

    fn draw_tabs(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let bar = Area::new(LIST.x(), 68, LIST.w(), 24);
        self.menu.row(painter, TAB_BAR, bar, time);
        let width = (bar.w() - 24) / self.tabs.len() as i32;
        for (place, &tab) in (0..).zip(self.tabs) {
            let area = Area::new(bar.x() + 22 + place * width, bar.y() + 2, width - 2, 20);
            let is_open = tab == self.tab;
            painter.panel(if is_open { Skin::KeyCap } else { Skin::Slot }, area);
            let pen = Pen::new(if is_open { BLACK } else { SILVER }).centered();
            painter.text(
                &names::name(words.text, "tab", tab),
                area.position + point(area.w() / 2, 1),
                pen,
            );
            painter.spot(Spot { notch: Some(place as u32), ..Spot::choice(area, TAB_BAR) });
        }
    }
}
