//! What an online lobby adds: its people, the invite, the chat, and who may change what.

use super::rows::Row;
use crate::{
    arena::{Session, Terms, sheets},
    engine::{
        Ticks,
        input::clipboard,
        render::palette::{GREY, LIME, SILVER, SLATE, WHITE, YELLOW},
        text::Text,
    },
    shell::menu,
    ui::paint::{
        painter::{Area, Painter, Pen, Point, point},
        widgets::Skin,
    },
};
use arena_netcode::{Person, Request};
use arena_rules::{Seat, Team, View};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Room {
    /// Whom the host would remove.
    unwanted: Option<Seat>,
    /// Whether the invite reached the clipboard, once that was tried.
    is_copied: Option<bool>,
}

pub fn is_host(session: &Session) -> bool {
    session.me().is_some_and(|me| me.is_host)
}

/// The text of the way out.
pub fn leaving(session: &Session) -> &'static str {
    if is_host(session) { "menu-stop-hosting" } else { "menu-leave" }
}

/// Whether leaving would end the game for somebody else.
pub fn has_guests(session: &Session) -> bool {
    is_host(session) && others(session).next().is_some()
}

fn others(session: &Session) -> impl Iterator<Item = &Person> {
    session.people().iter().filter(|person| Some(person.seat) != session.client.seat())
}

fn are_all_ready(session: &Session) -> bool {
    others(session).all(|person| person.is_ready || person.is_away)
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
    let (label, note) = match session.me() {
        Some(me) if me.is_host && are_all_ready(session) => ("lobby-start", "room-can-start"),
        Some(me) if me.is_host => ("room-start-anyway", "room-not-all-ready"),
        Some(me) if me.is_ready => ("room-unready", "room-waiting"),
        _ => ("room-ready", "room-get-ready"),
    };
    let countdown = |left| text.count("room-starts-in", Ticks::from(left).seconds());
    (label, starts_in.map_or_else(|| text.get(note), countdown))
}

/// Asks the server for what turning `row` would make of `terms`. Returns whether the player may.
pub fn propose(session: &mut Session, (row, forwards): (Row, bool), terms: &Terms) -> bool {
    let mut wanted = terms.clone();
    row.turn(&mut wanted, &mut false, forwards);
    let is_full = |wanted: &Terms| {
        let taken = others(session).filter(|person| person.seat.team == wanted.team).count();
        taken >= wanted.settings.teams[wanted.team.index()].len()
    };
    while row == Row::Side && wanted.team != terms.team && is_full(&wanted) {
        row.turn(&mut wanted, &mut false, forwards);
    }
    let request = match row {
        Row::Side => Request::Team(wanted.team),
        Row::Weapon => Request::Weapon(wanted.weapon),
        _ if is_host(session) => Request::Terms(wanted.shared()),
        _ => return false,
    };
    session.client.ask(request);
    true
}

impl Room {
    fn unwanted<'a>(&self, session: &'a Session) -> Option<&'a Person> {
        others(session).find(|person| Some(person.seat) == self.unwanted)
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
                    [None].into_iter().chain(others(session).map(|person| Some(person.seat)));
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

/// In the lobby every seat, with its person or its bot. In a `view`, only the people.
pub fn draw_people(
    painter: &mut Painter,
    text: &Text,
    session: &Session,
    area: Area,
    view: Option<&View>,
) {
    let terms = session.client.lobby().map(|lobby| &lobby.terms).filter(|_| view.is_none());
    let teams = terms.iter().flat_map(|terms| Team::ALL.into_iter().zip(&terms.settings.teams));
    let offered =
        teams.flat_map(|(team, own)| (0..own.len() as u8).map(move |place| Seat { team, place }));
    let seats = BTreeSet::from_iter(offered.chain(session.people().iter().map(|it| it.seat)));
    let pitch = ((area.h() - 4) / seats.len().max(1) as i32).min(view.map_or(32, |_| 18));
    let height = if view.is_some() { pitch * seats.len() as i32 + 6 } else { area.h() };
    painter.panel(Skin::Plate, Area { size: point(area.w(), height), ..area });
    for (row, seat) in (0..).zip(seats) {
        let top = area.position + point(5, 2 + row * pitch);
        if row > 0 && seat.place == 0 {
            painter.fill(Area::new(top.x, top.y, area.w() - 10, 1), SLATE);
        }
        let at = top + point(0, (pitch - 16) / 2);
        painter.sprite(sheets::small_emblem(seat.team), at + point(0, 3));
        match session.people().iter().find(|person| person.seat == seat) {
            Some(person) => draw_person(painter, text, (session, person), (at, area.w()), view),
            None => painter.text(&text.get("person-bot"), at + point(12, 0), Pen::new(GREY)),
        }
    }
}

/// Its name and its ping: in the lobby whether it is ready, and in a `view` whether it lives.
fn draw_person(
    painter: &mut Painter,
    text: &Text,
    (session, person): (&Session, &Person),
    (at, width): (Point, i32),
    view: Option<&View>,
) {
    let seat = person.seat;
    let is_alive = |view: &View| {
        view.standings.get(seat.team.index())?.alive.get(usize::from(seat.place)).copied()
    };
    let state = match view.map(is_alive) {
        _ if person.is_away => Some(("person-away", GREY)),
        Some(Some(false)) => Some(("person-fallen", GREY)),
        _ if person.is_host => Some(("person-host", YELLOW)),
        None if person.is_ready => Some(("person-ready", LIME)),
        _ => None,
    };
    let pen = Pen::new(if Some(seat) == session.client.seat() { WHITE } else { SILVER });
    painter.text(&painter.font.shorten(&person.name, width - 122), at + point(12, 0), pen);
    if let Some((id, color)) = state {
        painter.text(&text.get(id), at + point(width - 56, 0), Pen::new(color).right_aligned());
    }
    let ping = format!("{} ms", person.ping_ms.min(999));
    painter.text(&ping, at + point(width - 9, 0), Pen::new(GREY).right_aligned());
}
