//! Where the lobby's parts are on the canvas.

use super::{FIRST_ROW, Lobby, START, TAB_BAR, is_connecting};
use crate::{
    arena::{Session, sheets, view::names},
    engine::{
        Ticks,
        input::{Button, Spot},
        render::palette::{BLACK, GREY, SILVER, YELLOW},
        settings::Settings,
        text::Text,
    },
    shell::{
        arena::{
            preview, room,
            rows::{Row, Tab},
        },
        menu,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::Skin,
        words::Words,
    },
};

const LIST: Area = Area { position: point(24, 96), size: point(376, 198) };
const ROW_HEIGHT: i32 = 22;
const VALUE_WIDTH: i32 = 140;
const PICTURE: Area = Area { position: point(418, 68), size: point(196, 196) };
const CHAT: Area = Area { position: point(24, 168), size: point(376, 124) };

impl Lobby {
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
            draw_chat(painter, text, session);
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
            painter.sprite(row.icon(&self.terms), point(LIST.x() + 23, y + 2));
            painter.text(&row.label(words.text), point(LIST.x() + 45, y + 3), pen);
            let area = Area::new(LIST.x() + LIST.w() - VALUE_WIDTH - 2, y, VALUE_WIDTH, ROW_HEIGHT);
            let value = match session.filter(|_| self.tab == Tab::Room) {
                Some(session) => self.room.value(session, row, words.text),
                None => row.value(&self.terms, settings.arena_hints, words.text),
            };
            let turns = !matches!(row, Row::Invite | Row::Say);
            let value = painter.font.shorten(&value, VALUE_WIDTH - if turns { 38 } else { 8 });
            painter.text(&value, area.position + point(VALUE_WIDTH / 2, 3), pen.centered());
            let is_mine = session.is_none()
                || self.is_host
                || matches!(row, Row::Side | Row::Weapon | Row::Hints);
            if is_mine && turns {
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

fn draw_chat(painter: &mut Painter, text: &Text, session: &Session) {
    painter.panel(Skin::Plate, CHAT);
    session.chat.draw(painter, text, CHAT.inflate(-5, -5), false);
    if !session.chat.is_typing() {
        let line = Area::new(CHAT.x() + 5, CHAT.y() + CHAT.h() - 25, CHAT.w() - 10, 20);
        painter.panel(Skin::Slot, line);
        painter.text(&text.get("chat-to-begin"), line.position + point(5, 2), Pen::new(SILVER));
    }
}
