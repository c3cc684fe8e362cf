//! The pack: the whole map, and the three slots to look at, exchange and empty.

use super::{HEIGHTS, draw_panel, placing::*};
use crate::arena::{
    prelude::*,
    view::{Presenter, card::GearCard},
};

const MAP_SIDE: i32 = 240;

#[derive(Default)]
pub struct Pack {
    menu: Menu,
    /// The first of two slots to exchange.
    pub lifted: Option<Slot>,
}

impl Pack {
    pub fn respond(&mut self, me: &Member, cx: &mut Context) -> Option<Order> {
        let is_chosen = self.menu.respond(Slot::ALL.len(), cx).is_some();
        let slot = Slot::ALL[self.menu.selected];
        if cx.gesture.menu == Some(Button::Retry) {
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

    pub fn draw(&self, painter: &mut Painter, presenter: &Presenter) {
        let (text, seen) = (painter.text, presenter.seen());
        let action = if self.lifted.is_some() { "action-put-here" } else { "action-rearrange" };
        let hints = [(Button::Confirm, action), (Button::Retry, "action-drop")];
        let [left, right] = draw_panel(painter, *HEIGHTS.end(), &hints);
        let map = left.inset(4, 6).with_size(point(MAP_SIDE, MAP_SIDE));
        painter.panel(Skin::Plate, map.inflate(3, 3));
        presenter.minimap.draw(painter, seen, map);

        let [rows, _, card] = right.rows([Px(3 * SLOT_HEIGHT), Px(8), Fill]);
        for (item, slot) in Slot::ALL.into_iter().enumerate() {
            let row = rows.row(item, SLOT_HEIGHT);
            let color = self.menu.row(painter, item, row);
            let color = if self.lifted == Some(slot) { YELLOW } else { color };
            draw_slot(painter, (seen.me, slot), row, color);
            if item > 0 && seen.me.slots[item].is_some() {
                let button = row.inset(4, 0).place(point(22, 22), Align::End, Align::Middle);
                painter.panel(Skin::Slot, button);
                painter.icon(Icon::Down, button);
                painter.spot(Spot::new(button, Some(item), Button::Retry));
            }
        }
        if let Some(held) = seen.me.slots[self.menu.selected] {
            GearCard::new(held.gear, None, &seen.assets.tuning, text).draw(painter, card);
        }
    }
}
