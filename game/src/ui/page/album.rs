//! A grid of small pictures, and a card that tells of the selected one.

use crate::ui::prelude::*;

const SLOT: i32 = 38;
const COLUMNS: usize = 8;

/// One picture, and what is said of it.
pub struct Exhibit {
    pub picture: Frame,
    /// Until then only its outline is shown.
    pub is_known: bool,
    pub name: String,
    pub about: String,
    /// A line of figures.
    pub detail: String,
}

#[derive(Clone, Copy, Default)]
pub struct Album {
    pub selected: usize,
}

impl Album {
    /// Moves among `count` exhibits. Returns false for Up from the top row, which leads out of it.
    pub fn respond(&mut self, count: usize, cx: &mut Context) -> bool {
        let before = self.selected;
        let wanted = match cx.gesture.menu {
            Some(Button::Up) if before < COLUMNS => return false,
            Some(Button::Up) => before - COLUMNS,
            Some(Button::Down) => (before + COLUMNS).min(count - 1),
            Some(way @ (Button::Left | Button::Right)) => {
                menu::neighbour(before, count, way == Button::Right)
            }
            _ => cx.gesture.item.filter(|&item| item < count).unwrap_or(before),
        };
        self.selected = wanted;
        cx.cues.extend((wanted != before).then_some(Cue::Play(menu::MOVE)));
        true
    }

    pub fn draw(self, painter: &mut Painter, exhibits: &[Exhibit], has_focus: bool, area: Area) {
        let [left, _, card] = area.columns([Fill, Px(10), Px(244)]);
        let size = (COLUMNS, exhibits.len().div_ceil(COLUMNS));
        let grid = left.centered(point(size.0 as i32, size.1 as i32) * (SLOT + 2));

        for (item, exhibit) in exhibits.iter().enumerate() {
            let slot = grid.cell(item, size, 2);
            painter.panel(
                if has_focus && item == self.selected { Skin::Selection } else { Skin::Slot },
                slot,
            );
            painter.spot(Spot { area: slot, item: Some(item), ..Spot::default() });
            exhibit.draw(painter, slot, 1);
        }
        let Some(exhibit) = exhibits.get(self.selected) else { return };
        let card = PictureCard::plain(painter, card, 8);
        let [name, about, detail] = card.caption.rows([Px(LINE_HEIGHT), Fill, Px(LINE_HEIGHT)]);
        exhibit.draw(painter, card.picture, 2);
        painter.write(&exhibit.name, name, YELLOW.centered());
        painter.paragraph(&exhibit.about, about, SILVER.centered());
        painter.write(&exhibit.detail, detail, CYAN.centered());
    }
}

impl Exhibit {
    fn draw(&self, painter: &mut Painter, area: Area, scale: i32) {
        painter.stretch(
            self.picture,
            area.centered(self.picture.area.size * scale),
            if self.is_known { UNTINTED } else { GREY },
        );
    }
}
