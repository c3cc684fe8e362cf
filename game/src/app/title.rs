//! The title screen: Continue, a card for each way to play, and a row of buttons. Each mode's menu is
//! an overlay of it.

use super::replays;
use crate::engine::platform::IS_BROWSER;
use crate::ui::{
    prelude::*,
    screen::TITLE_PICTURE,
    screens::{saves, settings::SettingsScreen, title_menu},
};
use std::ops::Range;

const LOGO: Sheet = Sheet::new(data_file!("data/ui/logo.png"), 320, 96);
const PICTURES: Sheet = Sheet::new(data_file!("data/ui/modes.png"), 112, 64);

pub struct Title {
    choices: Choices,
    /// The items of Continue, of the cards and of the buttons. The first may have none.
    rows: [Range<usize>; 3],
    /// Of the cards.
    pictures: Vec<u32>,
}

pub fn open() -> Next {
    saves::with_saves(|saves, cx| {
        let mut entries = Vec::from_iter(cx.modes.all.iter().flat_map(|mode| mode.title_entries()));
        entries.sort_by_key(|entry| entry.picture.unwrap_or(u32::MAX));
        let pictures = Vec::from_iter(entries.iter().filter_map(|entry| entry.picture));
        let own = [
            Choice::new("menu-replays", replays::open),
            Choice::new("menu-settings", || Next::push(SettingsScreen::default())),
        ];
        let own =
            own.into_iter().chain((!IS_BROWSER).then(|| Choice::new("menu-quit", Next::quit)));
        let saved = saves::choice(saves);
        let (first_card, first_button) =
            (usize::from(saved.is_some()), usize::from(saved.is_some()) + pictures.len());
        let choices = Choices::new(
            saved.into_iter().chain(entries.into_iter().map(|it| it.choice)).chain(own),
        );
        let rows = [0..first_card, first_card..first_button, first_button..choices.items.len()];
        Next::push(Title { choices, rows, pictures })
    })
}

impl Title {
    /// Left and Right go through all the items. Up and Down go to the nearest one in another row.
    fn item_towards(&self, way: Button) -> Option<usize> {
        let (selected, rows) = (
            self.choices.menu.selected,
            Vec::from_iter(self.rows.iter().filter(|row| !row.is_empty())),
        );
        match way {
            Button::Left | Button::Right => {
                Some(menu::neighbour(selected, self.choices.items.len(), way == Button::Right))
            }
            Button::Up | Button::Down => {
                let own = rows.iter().position(|row| row.contains(&selected))?;
                let (from, to) =
                    (rows[own], rows[menu::neighbour(own, rows.len(), way == Button::Down)]);
                Some(to.start + (selected - from.start) * (to.len() - 1) / (from.len() - 1).max(1))
            }
            _ => None,
        }
    }

    fn draw_card(&self, painter: &mut Painter, (item, picture): (usize, u32), area: Area) {
        let (id, is_selected) = (&self.choices.items[item].id, item == self.choices.menu.selected);
        let [top, name, line] =
            area.inset(4, 4).rows([Px(PICTURES.height + 1), Px(LINE_HEIGHT + 2), Fill]);
        painter.panel(if is_selected { Skin::Selection } else { Skin::Plate }, area);
        painter.spot(Spot::choice(area, item));
        painter.icon(PICTURES.frame(picture, 0), top);
        painter.label(id, name, if is_selected { YELLOW } else { WHITE }.centered());
        painter.paragraph(
            &painter.text.get(&format!("{id}-line")),
            line,
            if is_selected { WHITE } else { SILVER }.centered(),
        );
        if is_selected {
            painter.sprite(
                Icon::Cursor,
                top.position + point(1 + painter.bobbing().frame(20, 2) as i32, top.h() - 18),
            );
        }
    }

    fn draw_button(&self, painter: &mut Painter, item: usize, area: Area) {
        painter.panel(Skin::Plate, area.with_size(area.size - point(0, 1)));
        let color = self.choices.menu.row(painter, item, area);
        painter.label(&self.choices.items[item].id, area.inset(16, 0), color.centered());
    }
}

impl Screen for Title {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if let Some(item) = cx.gesture.menu.and_then(|way| self.item_towards(way)) {
            cx.gesture = Gesture { item: Some(item), ..Gesture::default() };
        }
        self.choices.respond(cx)
    }

    fn may_be_left(&self) -> bool {
        true
    }

    fn backdrop(&self, painter: &mut Painter) {
        let bob = [0, 1, 2, 2, 1, 0][painter.bobbing().frame(14, 6) as usize];
        painter.backdrop(TITLE_PICTURE);
        painter.icon(
            LOGO.frame(0, 0),
            title_menu::layout(painter.canvas)[0].translate(point(0, 4 + bob)),
        );
    }

    fn draw(&self, painter: &mut Painter) {
        let [saved, cards, buttons] = self.rows.clone();
        let heights = [
            Fill,
            Px(if saved.is_empty() { 0 } else { ROW_HEIGHT + 6 }),
            Px(126),
            Px(8),
            Px(ROW_HEIGHT),
            Fill,
        ];
        let [_, top, middle, _, bottom, _] =
            title_menu::layout(painter.canvas)[1].inset(8, 0).rows(heights);
        saved.for_each(|item| {
            self.draw_button(
                painter,
                item,
                top.place(point(200, ROW_HEIGHT), Align::Middle, Align::Start),
            )
        });
        for (place, card) in cards.zip(self.pictures.iter().copied()).enumerate() {
            self.draw_card(painter, card, middle.cell(place, (self.pictures.len(), 1), 6));
        }
        for (place, item) in buttons.clone().enumerate() {
            self.draw_button(painter, item, bottom.inset(40, 0).cell(place, (buttons.len(), 1), 6));
        }
        let hints = match self.choices.items[self.choices.menu.selected].remark(painter) {
            Some(remark) => {
                vec![Hint::new([], painter.font.shorten(&remark, painter.canvas.w() - 20))]
            }
            None => {
                vec![painter.hint(&[Button::Left, Button::Right], "hint-choose"), painter.confirm()]
            }
        };
        painter.footer(&hints);
    }
}
