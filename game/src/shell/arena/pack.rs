//! The pack: the whole map, and the three slots to look at, exchange and empty.

use super::{
    placing::{SLOT_ROW, draw_slot},
    trading::{HEIGHTS, draw_panel},
};
use crate::{
    arena::view::{Presenter, card, card::Card},
    engine::{
        Ticks,
        audio::Cue,
        input::{Button, Gesture, Spot},
        render::{palette::YELLOW, sheet::Icon},
    },
    shell::menu::Menu,
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        widgets::Skin,
        words::Words,
    },
};
use arena_rules::{Member, Order, Slot};

const MAP_SIDE: i32 = 240;

#[derive(Default)]
pub struct Pack {
    menu: Menu,
    /// The first of two slots to exchange.
    lifted: Option<Slot>,
}

impl Pack {
    /// Gives up an exchange, and says whether one had begun.
    pub fn put_back(&mut self) -> bool {
        self.lifted.take().is_some()
    }

    pub fn respond(&mut self, gesture: Gesture, me: &Member, cues: &mut Vec<Cue>) -> Option<Order> {
        let is_chosen = self.menu.respond(Slot::ALL.len(), gesture, cues).is_some();
        let slot = Slot::ALL[self.menu.selected];
        if gesture.menu == Some(Button::Retry) {
            self.lifted = None;
            return Some(Order::Drop(slot));
        }
        match self.lifted.take_if(|_| is_chosen) {
            Some(lifted) => return (lifted != slot).then_some(Order::Swap(lifted, slot)),
            None if is_chosen && me.slots[slot as usize].is_some() => self.lifted = Some(slot),
            None => {}
        }
        None
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, presenter: &Presenter, time: Ticks) {
        let (text, seen) = (words.text, presenter.seen());
        let action = if self.lifted.is_some() { "action-put-here" } else { "action-rearrange" };
        let hints = [
            (Button::Confirm, action),
            (Button::Retry, "action-drop"),
            (Button::Back, "hint-back"),
        ];
        let panel = draw_panel(painter, words, *HEIGHTS.end(), &hints);
        let map =
            Area { position: panel.position + point(16, 15), size: point(MAP_SIDE, MAP_SIDE) };
        painter.panel(Skin::Plate, map.inflate(3, 3));
        presenter.minimap.draw(painter, seen, map);

        let corner = panel.position + point(panel.w() - card::WIDTH - 18, 10);
        for (item, slot) in Slot::ALL.into_iter().enumerate() {
            let position = corner + point(0, item as i32 * SLOT_ROW.y);
            let pen = self.menu.row(painter, item, Area { position, size: SLOT_ROW }, time);
            let pen = if self.lifted == Some(slot) { Pen::new(YELLOW) } else { pen };
            draw_slot(painter, text, (seen.me, slot), position, pen);
            if item > 0 && seen.me.slots[item].is_some() {
                let area = Area::new(position.x + SLOT_ROW.x - 26, position.y + 6, 22, 22);
                painter.panel(Skin::Slot, area);
                painter.sprite_centered(Icon::Down, area.position + area.size / 2);
                painter.spot(Spot::new(area, Some(item), Button::Retry));
            }
        }
        if let Some(held) = seen.me.slots[self.menu.selected] {
            let card = Card::new(held.gear, None, &seen.assets.tuning, text);
            card.draw(painter, text, corner + point(0, 3 * SLOT_ROW.y + 8));
        }
    }
}
