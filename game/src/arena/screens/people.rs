//! The list of who plays: the lobby's seats, and the scoreboard of a match.

use crate::arena::{prelude::*, view::Presenter};

/// For the mouse, the first of the lobby's seats. It is past any menu's items.
pub const FIRST_SEAT: usize = 100;

/// Each seat with its row, under a plate that is drawn too.
fn draw_seats(
    painter: &mut Painter,
    session: &Session,
    area: Area,
    pitch: i32,
) -> Vec<(Seat, Area)> {
    let seats = Vec::from_iter(session.client.lobby().into_iter().flat_map(|it| it.terms.seats()));
    let pitch = ((area.h() - 4) / seats.len().max(1) as i32).min(pitch);
    let draw = |(index, seat): (usize, Seat)| {
        let row = area.inset(5, 2).row(index, pitch);
        let [emblem, rest] = row.centered(point(row.w(), pitch.min(16))).columns([Px(14), Fill]);
        if index > 0 && seat.place == 0 {
            painter.rule(row, SLATE);
        }
        painter.sprite(sheets::small_emblem(seat.team), point(emblem.x(), emblem.center().y - 5));
        (seat, rest)
    };
    seats.into_iter().enumerate().map(draw).collect()
}

fn person_in(seat: Seat, session: &Session) -> Option<&Person> {
    session.people().iter().find(|person| person.seat == seat)
}

fn draw_ping(painter: &mut Painter, person: &Person, area: Area) {
    painter.write(&format!("{} ms", person.ping_ms.min(999)), area, GREY.right_aligned());
}

/// Every seat, with its person, their wins and whether they are ready. With `are_offered`, a free one can be clicked.
pub fn draw(painter: &mut Painter, session: &Session, area: Area, are_offered: bool) {
    painter.panel(Skin::Plate, area);
    let spectators = session.spectators().len() as u32;
    let [area, foot] = area.rows([Fill, Px(if spectators > 0 { 18 } else { 0 })]);
    if spectators > 0 {
        painter.write(&painter.text.count("spectators", spectators), foot.inset(6, 0), CYAN);
    }
    for (index, (seat, row)) in draw_seats(painter, session, area, 32).into_iter().enumerate() {
        let Some(person) = person_in(seat, session) else {
            let has_bots =
                session.client.lobby().is_some_and(|it| it.terms.has_bots[seat.team.index()]);
            let (id, color) =
                if has_bots { ("person-bot", SILVER) } else { ("person-nobody", GREY) };
            painter.label(id, row, color);
            if are_offered {
                painter.spot(Spot::choice(row, FIRST_SEAT + index));
            }
            continue;
        };
        let state = match person {
            Person { is_away: true, .. } => Some(("person-away", GREY)),
            Person { is_host: true, .. } => Some(("person-host", YELLOW)),
            Person { is_ready: true, .. } => Some(("person-ready", LIME)),
            _ => None,
        };
        let [name, cup, wins, status] = row.columns([Fill, Px(16), Px(16), Px(53)]);
        let color = if Some(seat) == session.client.seat() { WHITE } else { SILVER };
        painter.write(&person.name, name, color.may_be_cut());
        if person.wins > 0 {
            painter.icon(Icon::Trophy, cup);
            painter.write(&person.wins.min(99).to_string(), wins, YELLOW);
        }
        match state {
            Some((id, color)) => painter.label(id, status, color.right_aligned()),
            None => draw_ping(painter, person, status),
        }
    }
}

/// Every player, bot or not, with the kills and deaths that have been announced.
pub fn draw_scoreboard(
    painter: &mut Painter,
    session: &Session,
    presenter: &Presenter,
    room: Area,
) {
    let (text, view) = (painter.text, presenter.seen().view);
    let count = view.standings.iter().map(|it| it.alive.len() as i32).sum::<i32>();
    let area = room.place(point(380, room.h().min(26 + 18 * count)), Align::Middle, Align::Start);
    let [head, body] = area.rows([Px(20), Fill]);
    let columns = |row: Area| row.columns([Fill, Px(60), Px(64), Px(64), Px(52)]);
    painter.panel(Skin::Plate, area);
    for (id, column) in
        ["column-kills", "column-deaths"].into_iter().zip(&columns(head.inset(5, 2))[2..])
    {
        painter.label(id, *column, CYAN.right_aligned());
    }
    for (seat, row) in draw_seats(painter, session, body, 18) {
        let ([name, status, kills, deaths, ping], person) =
            (columns(row), person_in(seat, session));
        let is_alive = view
            .standings
            .get(seat.team.index())
            .and_then(|it| it.alive.get(usize::from(seat.place)));
        let color = if seat == presenter.names.me { WHITE } else { SILVER };
        painter.write(&presenter.names.player(text, seat), name, color.may_be_cut());
        match (person, is_alive) {
            (Some(Person { is_away: true, .. }), _) => painter.label("person-away", status, GREY),
            (_, Some(false)) => painter.label("person-fallen", status, GREY),
            _ => {}
        }
        for (count, column) in
            presenter.feed.kills_and_deaths(seat).into_iter().zip([kills, deaths])
        {
            painter.write(&count.to_string(), column, color.right_aligned());
        }
        match person {
            None => painter.label("person-bot", ping, GREY.right_aligned()),
            Some(person) if !session.is_local() => draw_ping(painter, person, ping),
            Some(_) => {}
        }
    }
}
