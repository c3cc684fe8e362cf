//! Choosing the slot for gear that is found or bought.

use super::{HEIGHTS, draw_panel, free_slot};
use crate::arena::{
    prelude::*,
    view::{Seen, card, card::GearCard, slots},
};

pub const SLOT_HEIGHT: i32 = 34;

pub struct Placing {
    gear: Gear,
    is_for_sale: bool,
    menu: Menu,
}

/// An item cannot go in the first.
fn slots_for(gear: Gear) -> &'static [Slot] {
    &Slot::ALL[usize::from(matches!(gear, Gear::Item(_)))..]
}

impl Placing {
    /// The cursor starts on a free slot, or else on what the gear would best replace.
    pub fn new(gear: Gear, is_for_sale: bool, me: &Member) -> Self {
        let held = |slot: Slot| me.slots[slot as usize].map(|held| held.gear);
        let like = card::counterpart(gear, me);
        let is_best = |&slot: &Slot| free_slot(me).map_or(held(slot) == like, |free| slot == free);
        let selected = slots_for(gear).iter().position(is_best).unwrap_or(0);
        Self { gear, is_for_sale, menu: Menu { selected } }
    }

    /// Somebody else may take what lies on the ground.
    pub fn is_possible(&self, me: &Member) -> bool {
        self.is_for_sale || me.near.contains(&Near::Gear(self.gear))
    }

    pub fn respond(&mut self, cx: &mut Context) -> Option<Order> {
        let slots = slots_for(self.gear);
        let slot = slots[self.menu.respond(slots.len(), cx)?];
        Some(if self.is_for_sale { Order::Buy(self.gear, slot) } else { Order::Take(slot) })
    }

    pub fn draw(&self, painter: &mut Painter, Seen { me, assets, .. }: Seen) {
        let (text, slots) = (painter.text, slots_for(self.gear));
        let action = if self.is_for_sale { "action-buy" } else { "action-take" };
        let [left, right] = draw_panel(painter, *HEIGHTS.start(), &[(Button::Confirm, action)]);
        let [heading, rows, note] = left.rows([Px(24), Px(3 * SLOT_HEIGHT), Px(24)]);
        painter.label("placing", heading.inset(4, 0), YELLOW);
        for (item, &slot) in slots.iter().enumerate() {
            let row = rows.row(item, SLOT_HEIGHT);
            let color = self.menu.row(painter, item, row);
            draw_slot(painter, (me, slot), row, color);
        }
        let held = me.slots[slots[self.menu.selected] as usize].map(|held| held.gear);
        let rival = held.or(card::counterpart(self.gear, me));
        let card = GearCard::new(self.gear, rival, &assets.tuning, text);
        card.draw(painter, right.rows([Px(27), Fill])[1]);
        if let Some(held) = held {
            let line = names::about(text, "placing-drops", &names::gear(text, held));
            painter.write(&line, note.inset(4, 0), SILVER);
        }
    }
}

/// A slot's number and what it holds, as a row of a menu.
pub fn draw_slot(painter: &mut Painter, (me, slot): (&Member, Slot), row: Area, color: Color) {
    let [_, number, icon, words] = row.inset(0, 2).columns([Px(24), Px(14), Px(32), Fill]);
    painter.write(&(slot as u8 + 1).to_string(), number, color);
    let Some(held) = me.slots[slot as usize] else {
        return painter.label("slot-empty", words, GREY);
    };
    let rarity = sheets::grade(held.gear).0;
    slots::draw_gear(painter, held.gear, icon.position);
    painter.label(&names::gear_id(held.gear), words.row(0, 13), color);
    let grade = names::name(painter.text, "rarity", rarity);
    painter.write(&grade, words.row(1, 13), sheets::rarity_color(rarity));
}
