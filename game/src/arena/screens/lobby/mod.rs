//! The lobby: tabs of settings, beside a picture of the teams or of the map. Online, a change is a
//! request to the server, and what shows is its answer.

mod drawing;
mod online;
mod preview;
pub mod rows;

use super::{
    ArenaMode, Game, LOBBY_MUSIC, battle, host_panel, in_place, people, results::Results,
    spectating::Spectating, way_out,
};
use crate::{
    arena::prelude::*,
    ui::screens::text_entry::{Question, Style, TextEntry},
};
use online::Online;
use preview::MapPreview;
use rows::{Row, Tab};
use strum::VariantArray;

/// The menu's items. The tab's rows follow these two.
const START: usize = 0;
const TAB_BAR: usize = 1;
const FIRST_ROW: usize = 2;

pub struct Lobby {
    /// Online, a copy of the server's.
    pub terms: Terms,
    tab: Tab,
    menu: Menu,
    map: MapPreview,
    pub game: Option<Game>,
    online: Online,
    /// By the player, whose own terms these are.
    is_hosted: bool,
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
            let tab = if game.is_some() { Tab::Room } else { Tab::Teams };
            let (map, menu, online) = (MapPreview::of(&terms), Menu::default(), Online::default());
            Ok(Next::push(Self { terms, tab, menu, map, game, online, is_hosted: false }))
        })
    }

    fn tabs(&self) -> &'static [Tab] {
        &Tab::VARIANTS[usize::from(self.game.is_none())..]
    }

    fn rows(&self) -> Vec<Row> {
        self.tab.rows(&self.terms, self.online.may_manage)
    }

    fn row(&self) -> Option<Row> {
        self.rows().get(self.menu.selected.checked_sub(FIRST_ROW)?).copied()
    }

    fn adopt(&mut self, terms: Terms, cx: &mut Context) {
        if self.game.is_none() || self.is_hosted {
            cx.modes.get::<ArenaMode>().set_terms(&terms, cx.profile);
        }
        self.map.follow(&terms);
        self.terms = terms;
    }

    fn respond(&mut self, session: Option<&mut Session>, cx: &mut Context) -> Option<Next> {
        let is_chosen = self.menu.respond(FIRST_ROW + self.rows().len(), cx).is_some();
        if self.online.leaving.leaves(session.as_deref().is_some_and(Session::has_guests), cx) {
            return Some(Next::back());
        }
        let (forwards, is_start) =
            (menu::turn(cx.gesture)?, is_chosen && self.menu.selected == START);
        match (self.row(), session) {
            (None, None) if is_start => return Some(in_place(battle::open)),
            (None, Some(session)) if is_start => online::press_start(session),
            (None, _) => {
                let tabs = self.tabs().iter().copied();
                let clicked = cx.gesture.notch.and_then(|notch| tabs.clone().nth(notch as usize));
                self.tab = clicked.unwrap_or(menu::cycle(tabs, self.tab, forwards));
            }
            (Some(Row::Seed), session)
                if is_chosen && (session.is_none() || self.online.is_admin) =>
            {
                return Some(type_seed());
            }
            (Some(Row::Invite | Row::Say | Row::Manage), _) if !is_chosen => return None,
            (Some(Row::Invite), Some(session)) => {
                self.online.invite.copy(session.invite(), &cx.profile.settings)
            }
            (Some(Row::Say), _) if cx.controls.touch.is_in_use => return Some(type_a_line()),
            (Some(Row::Say), Some(session)) => session.chat.begin(false),
            (Some(Row::Manage), _) => return Some(host_panel::open()),
            (Some(row), Some(session)) if !matches!(row, Row::Hints | Row::StatsOf) => {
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
}

/// With the keys on the screen.
fn type_a_line() -> Next {
    let texts = ["row-say", "hint-confirm", "chat-to-all-about"];
    Next::overlay(TextEntry::new(
        Question { texts, limit: user_text::CHAT, style: Style::Plain },
        |text, _| {
            Next::back().then(Next::tell(move |lobby: &mut Lobby, _| {
                lobby.game.as_ref()?.borrow_mut().client.ask(Request::Say { text, to_team: false });
                None
            }))
        },
    ))
}

fn type_seed() -> Next {
    Next::overlay(TextEntry::new(Question::seed("hint-confirm", "row-seed-about"), |seed, _| {
        Next::back().then(Next::tell(move |lobby: &mut Lobby, cx| {
            let terms = Terms { map_seed: Some(Seed::new(&seed)), ..lobby.terms.clone() };
            match &lobby.game {
                Some(game) => game.borrow_mut().client.ask(Command::Terms(terms.shared())),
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
        let seat = cx.gesture.item.and_then(|item| {
            session.client.lobby()?.terms.seats().nth(item.checked_sub(people::FIRST_SEAT)?)
        });
        if let Some(seat) = seat.filter(|_| cx.gesture.menu == Some(Button::Confirm)) {
            session.client.ask(Request::Seat(seat));
            cx.play(menu::SELECT);
            return None;
        }
        if self.tab == Tab::Room
            && !session.chat.is_typing()
            && cx.gesture.letter.is_some_and(|it| it.is_alphanumeric() || "¿¡".contains(it))
        {
            session.chat.begin(false);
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
        if session.client.stage() == Stage::Watching {
            return Some(Next::leave().then(Spectating::open(game.clone())));
        }
        if let (Some(lobby), Some(me)) = (session.client.lobby(), session.me()) {
            // Those of a match may have fewer seats.
            self.is_hosted = me.is_host && !session.client.is_in_a_match();
            let stats_of =
                self.terms.stats_of.filter(|team| team.index() < lobby.terms.settings.teams.len());
            self.adopt(Terms { stats_of, ..Terms::of(&lobby.terms, me.seat.team, me.weapon) }, cx);
            (self.online.is_admin, self.online.may_manage) =
                (me.is_admin, host_panel::is_offered(session));
            // A change of terms makes everyone unready.
            self.online.has_said_ready &= !me.is_ready;
            if cx.options.is_unattended() && !me.is_ready && !self.online.has_said_ready {
                self.online.has_said_ready = true;
                session.client.ask(Request::Ready(true));
            }
        }
        let next = match session.ending.take() {
            Some(ending) => Some(Results::open(ending)),
            None => session.client.view().map(|_| in_place(battle::open)),
        };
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
