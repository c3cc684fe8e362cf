//! What an online lobby adds: the invite, the chat, and who may change what.

use super::rows::Row;
use crate::{
    arena::prelude::*,
    ui::online::{InviteRow, Leaving},
};

#[derive(Default)]
pub struct Online {
    pub is_admin: bool,
    /// As an admin, or one who may become one.
    pub may_manage: bool,
    pub leaving: Leaving,
    /// A bot has the player's seat and has said that it is ready, and the server has yet to answer.
    pub has_said_ready: bool,

    pub invite: InviteRow,
}

/// Starts the match, or says that the player is ready or no longer is.
pub fn press_start(session: &mut Session) {
    match session.me() {
        Some(me) if !me.is_admin => session.client.ask(Request::Ready(!me.is_ready)),
        _ => session.client.ask(Command::Start),
    }
}

/// The label of that button, and the note below it.
pub fn start_texts(session: &Session, text: &Text) -> (&'static str, String) {
    let starts_in = session.client.lobby().and_then(|lobby| lobby.starts_in);
    let are_all_ready = session.others().all(|person| person.is_ready || person.is_away);
    let (label, note) = match session.me() {
        Some(me) if me.is_admin && are_all_ready => ("lobby-start", "room-can-start"),
        Some(me) if me.is_admin => ("room-start-anyway", "room-not-all-ready"),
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
        _ if session.is_admin() => Command::Terms(wanted.shared()).into(),
        _ => return false,
    };
    session.client.ask(request);
    true
}
