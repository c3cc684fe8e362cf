//! What an online lobby adds: the invite, the chat, and who may change what.

use super::rows::Row;
use crate::{arena::prelude::*, engine::input::clipboard};

#[derive(Default)]
pub struct Online {
    pub is_host: bool,
    /// A host with guests has pressed Back once.
    pub is_leaving: bool,
    /// A bot has the player's seat and has said that it is ready, and the server has yet to answer.
    pub has_said_ready: bool,
    /// Whom the host would remove.
    unwanted: Option<Seat>,
    /// Whether the invite reached the clipboard, once that was tried.
    is_copied: Option<bool>,
}

/// Starts the match, or says that the player is ready or no longer is.
pub fn press_start(session: &mut Session) {
    match session.me() {
        Some(me) if !me.is_host => session.client.ask(Request::Ready(!me.is_ready)),
        _ => session.client.ask(Request::Start),
    }
}

/// The label of that button, and the note below it.
pub fn start_texts(session: &Session, text: &Text) -> (&'static str, String) {
    let starts_in = session.client.lobby().and_then(|lobby| lobby.starts_in);
    let are_all_ready = session.others().all(|person| person.is_ready || person.is_away);
    let (label, note) = match session.me() {
        Some(me) if me.is_host && are_all_ready => ("lobby-start", "room-can-start"),
        Some(me) if me.is_host => ("room-start-anyway", "room-not-all-ready"),
        Some(me) if me.is_ready => ("room-unready", "room-waiting"),
        _ => ("room-ready", "room-get-ready"),
    };
    let countdown = |left: Ticks| text.count("room-starts-in", left.seconds());
    (label, starts_in.map_or_else(|| text.get(note), countdown))
}

/// Asks the server for what turning `row` would make of `terms`. Returns whether the player may.
pub fn propose(session: &mut Session, (row, forwards): (Row, bool), terms: &Terms) -> bool {
    let mut wanted = terms.clone();
    row.turn(&mut wanted, &mut false, forwards);
    let is_full = |wanted: &Terms| {
        let taken = session.others().filter(|person| person.seat.team == wanted.team).count();
        taken >= wanted.settings.teams[wanted.team.index()].len()
    };
    while row == Row::Side && wanted.team != terms.team && is_full(&wanted) {
        row.turn(&mut wanted, &mut false, forwards);
    }
    let request = match row {
        Row::Side => Request::Team(wanted.team),
        Row::Weapon => Request::Weapon(wanted.weapon),
        _ if session.is_host() => Request::Terms(wanted.shared()),
        _ => return false,
    };
    session.client.ask(request);
    true
}

impl Online {
    /// A host with guests must ask twice.
    pub fn leaves(&mut self, session: Option<&Session>, cx: &mut Context) -> bool {
        let is_back = cx.goes_back();
        if is_back && (self.is_leaving || !session.is_some_and(Session::has_guests)) {
            return true;
        }
        self.is_leaving = is_back || self.is_leaving && cx.gesture.menu.is_none();
        false
    }

    fn unwanted<'a>(&self, session: &'a Session) -> Option<&'a Person> {
        session.others().find(|person| Some(person.seat) == self.unwanted)
    }

    /// For the rows of its own tab.
    pub fn respond(&mut self, session: &mut Session, row: Row, is_chosen: bool, forwards: bool) {
        match (row, self.unwanted(session)) {
            (Row::Invite, _) if is_chosen => {
                self.is_copied = session.invite().map(|invite| clipboard::copy(&invite.to_string()))
            }
            (Row::Say, _) if is_chosen => session.chat.begin(false),
            (Row::Kick, Some(person)) if is_chosen => {
                session.client.ask(Request::Kick(person.seat));
                self.unwanted = None;
            }
            (Row::Kick, _) => {
                let seats =
                    [None].into_iter().chain(session.others().map(|person| Some(person.seat)));
                self.unwanted = menu::cycle(seats, self.unwanted, forwards);
            }
            _ => {}
        }
    }

    pub fn value(&self, session: &Session, row: Row, text: &Text) -> String {
        match (row, self.is_copied) {
            (Row::Invite, Some(true)) => text.get("room-copied"),
            (Row::Invite, Some(false)) => text.get("room-not-copied"),
            (Row::Invite, None) => session.invite().map(|it| it.address).unwrap_or_default(),
            (Row::Kick, _) => {
                self.unwanted(session).map_or("-".into(), |person| person.name.clone())
            }
            _ => String::new(),
        }
    }
}
