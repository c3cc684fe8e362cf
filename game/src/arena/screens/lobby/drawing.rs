//! Where the lobby's parts are on the canvas.

use super::{FIRST_ROW, Lobby, Row, START, TAB_BAR, Tab, is_connecting, online, preview};
use crate::arena::{prelude::*, screens::people};

const ROW_HEIGHT: i32 = 22;
const LIST_WIDTH: i32 = 378;
const VALUE_WIDTH: i32 = 140;

impl Lobby {
    pub(super) fn draw_all(&self, painter: &mut Painter, session: Option<&Session>) {
        if let Some(session) = session.filter(|it| is_connecting(it)) {
            let address =
                session.server.dialled().map(|invite| painter.font.shorten(invite.place(), 300));
            let line =
                painter.text.with("connecting", [("address", address.unwrap_or_default().into())]);
            painter.banner(&line, painter.canvas.centered(point(painter.canvas.w(), 22)), YELLOW);
            return painter.footer(&[painter.back()]);
        }
        let [_, heading, panel, _] =
            painter.canvas.inset(12, 0).rows([Px(6), Px(52), Fill, Px(30)]);
        let [body, _, note] = panel.inset(12, 10).rows([Fill, Px(4), Px(24)]);
        let side = (body.h() - 28).min(body.w() - LIST_WIDTH - 18);
        let [left, _, right] = body.columns([Fill, Px(18), Px(side)]);
        let ([tabs, _, list], [picture, _, start]) =
            (left.rows([Px(24), Px(4), Fill]), right.rows([Fill, Px(4), Px(24)]));
        let [mode, name] = heading.inset(12, 0).columns([Px(160), Fill]);
        painter.label("menu-arena", mode, YELLOW.scaled(3).outlined());
        if let Some(lobby) = session.and_then(|it| it.client.lobby()) {
            let [name, lock] = name.columns([Fill, Px(if lobby.is_locked { 20 } else { 0 })]);
            painter.write(
                &lobby.name,
                name,
                WHITE.scaled(2).right_aligned().outlined().may_be_cut(),
            );
            if lobby.is_locked {
                painter.icon(Sign::Lock, lock);
            }
        }
        painter.panel(Skin::Panel, panel);
        self.draw_tabs(painter, tabs);
        self.draw_rows(painter, session, list);
        match (self.tab, session) {
            (Tab::Map | Tab::Rules | Tab::Pace, _) => self.map.draw(painter, &self.terms, picture),
            (_, None) => preview::draw_teams(painter, &self.terms, picture),
            (_, Some(session)) => people::draw(painter, session, picture, true),
        }
        if let Some(session) = session.filter(|_| self.tab == Tab::Room) {
            draw_chat(painter, session, list.rows([Px(3 * ROW_HEIGHT + 6), Fill])[1]);
        }
        self.draw_foot(painter, session, start, note);
    }

    /// The button that starts, the note about what is selected, and the hints.
    fn draw_foot(
        &self,
        painter: &mut Painter,
        session: Option<&Session>,
        button: Area,
        note: Area,
    ) {
        let text = painter.text;
        let (start, goal) = session
            .map_or(("lobby-start", text.get("news-goal")), |it| online::start_texts(it, text));
        self.menu.button(painter, START, button, start);
        let about = match (self.row(), session.and_then(Session::invite)) {
            _ if self.online.leaving.has_asked_once => text.get("room-leaving"),
            (Some(Row::Invite), Some(invite)) => {
                painter.font.shorten(&invite.to_string(), note.w())
            }
            (Some(row), _) => row.about(&self.terms, text),
            (None, _) => goal,
        };
        page::note(painter, note, &about, SILVER);
        let confirm = match self.row() {
            Some(Row::Seed) => Some("menu-type-seed"),
            Some(Row::Invite | Row::Say | Row::Manage) => Some("hint-confirm"),
            _ => (self.menu.selected == START).then_some(start),
        };
        let turn = if self.row().is_some() { "hint-change" } else { "hint-tabs" };
        let way_out = session.map_or("hint-back", Session::way_of_leaving);
        let mut hints = vec![painter.choose(), painter.hint(&[Button::Left, Button::Right], turn)];
        hints.extend(confirm.map(|id| painter.hint(&[Button::Confirm], id)));
        hints.push(painter.hint(&[Button::Back], way_out));
        painter.footer(&hints);
    }

    fn draw_rows(&self, painter: &mut Painter, session: Option<&Session>, list: Area) {
        let text = painter.text;
        let rows = self.rows();
        // The chat is under the room's rows.
        let has_room = self.tab != Tab::Room && rows.len() as i32 * menu::ROW_HEIGHT <= list.h();
        let height = match painter.controls.touch.is_in_use && has_room {
            true => menu::row_height(painter, list, rows.len()),
            false => ROW_HEIGHT,
        };
        for (place, row) in rows.into_iter().enumerate() {
            let (item, area) = (FIRST_ROW + place, list.row(place, height));
            let [_, icon, label, mut right, _] =
                area.columns([Px(20), Px(25), Fill, Px(VALUE_WIDTH), Px(2)]);
            let color = self.menu.row(painter, item, area);
            painter.sprite(row.icon(&self.terms), point(icon.x() + 3, icon.center().y - 9));
            painter.write(&row.label(text), label, color);
            let value = match session.filter(|_| row == Row::Invite) {
                Some(session) => self.online.invite.value(session.invite(), text),
                None => row.value(&self.terms, painter.settings.arena_hints, text),
            };
            let is_mine = session.is_none()
                || self.online.is_admin
                || matches!(row, Row::Side | Row::Weapon | Row::Hints | Row::StatsOf);
            if is_mine && !matches!(row, Row::Invite | Row::Say | Row::Manage) {
                right = menu::draw_arrows(painter, Some(item), right);
            }
            let is_a_name = matches!(row, Row::Invite | Row::Seed);
            let pen = color.centered();
            painter.write(&value, right, if is_a_name { pen.may_be_cut() } else { pen });
        }
    }

    fn draw_tabs(&self, painter: &mut Painter, bar: Area) {
        self.menu.row(painter, TAB_BAR, bar);
        let [_, room, _] = bar.inset(2, 2).columns([Px(20), Fill, Px(2)]);
        for (place, &tab) in self.tabs().iter().enumerate() {
            let area = room.cell(place, (self.tabs().len(), 1), 2);
            let (skin, color) =
                if tab == self.tab { (Skin::KeyCap, BLACK) } else { (Skin::Slot, SILVER) };
            painter.panel(skin, area);
            let name = names::name(painter.text, "tab", tab);
            painter.write(&name, area.row(0, 18), color.centered());
            painter.spot(Spot { notch: Some(place as u32), ..Spot::choice(area, TAB_BAR) });
        }
    }
}

fn draw_chat(painter: &mut Painter, session: &Session, plate: Area) {
    painter.panel(Skin::Plate, plate);
    session.chat.draw(painter, plate.inset(5, 5), false);
    if !session.chat.is_typing() {
        let [_, line] = plate.inset(5, 5).rows([Fill, Px(20)]);
        painter.panel(Skin::Slot, line);
        painter.label("chat-to-begin", line.inset(5, 0), SILVER);
        painter.spot(Spot::choice(line, FIRST_ROW + 1));
    }
}
