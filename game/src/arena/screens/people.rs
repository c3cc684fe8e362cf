//! The list of who is in an online game.

use crate::arena::prelude::*;
use std::collections::BTreeSet;

/// In the lobby every seat, with its person or its bot. In a `view`, only the people.
pub fn draw(painter: &mut Painter, session: &Session, area: Area, view: Option<&View>) {
    let terms = session.client.lobby().map(|lobby| &lobby.terms).filter(|_| view.is_none());
    let teams = terms.iter().flat_map(|terms| Team::ALL.into_iter().zip(&terms.settings.teams));
    let offered =
        teams.flat_map(|(team, own)| (0..own.len() as u8).map(move |place| Seat { team, place }));
    let seats = BTreeSet::from_iter(offered.chain(session.people().iter().map(|it| it.seat)));
    let pitch = ((area.h() - 4) / seats.len().max(1) as i32).min(view.map_or(32, |_| 18));
    let height = if view.is_some() { pitch * seats.len() as i32 + 6 } else { area.h() };
    painter.panel(Skin::Plate, area.row(0, height));
    for (index, seat) in seats.into_iter().enumerate() {
        let row = area.inset(5, 2).row(index, pitch);
        let [emblem, rest] = row.centered(point(row.w(), 16)).columns([Px(12), Fill]);
        if index > 0 && seat.place == 0 {
            painter.rule(row, SLATE);
        }
        painter.sprite(sheets::small_emblem(seat.team), emblem.position + point(0, 3));
        match session.people().iter().find(|person| person.seat == seat) {
            Some(person) => draw_person(painter, (session, person), rest, view),
            None => painter.label("person-bot", rest, GREY),
        }
    }
}

/// Its name and its ping: in the lobby whether it is ready, and in a `view` whether it lives.
fn draw_person(
    painter: &mut Painter,
    (session, person): (&Session, &Person),
    row: Area,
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
    let [name, status, ping] = row.columns([Fill, Px(53), Px(47)]);
    let color = if Some(seat) == session.client.seat() { WHITE } else { SILVER };
    painter.write(&person.name, name, color.may_be_cut());
    state.into_iter().for_each(|(id, color)| painter.label(id, status, color.right_aligned()));
    painter.write(&format!("{} ms", person.ping_ms.min(999)), ping, GREY.right_aligned());
}
