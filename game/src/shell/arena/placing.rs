//! Choosing the slot for gear that is found or bought.

use super::trading::{HEIGHTS, draw_panel, free_slot};
use crate::{
    arena::{
        sheets,
        view::{Seen, card, card::Card, names, slots},
    },
    engine::{
        Ticks,
        audio::Cue,
        input::{Button, Gesture},
        render::palette::{GREY, SILVER, YELLOW},
        text::Text,
    },
    shell::menu::Menu,
    ui::paint::{
        painter::{Area, Painter, Pen, Point, point},
        words::Words,
    },
};
use arena_rules::{Gear, Member, Near, Order, Slot};

pub const SLOT_ROW: Point = point(236, 34);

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
    fn new(gear: Gear, is_for_sale: bool, me: &Member) -> Self {
        let held = |slot: Slot| me.slots[slot as usize].map(|held| held.gear);
        let like = card::counterpart(gear, me);
        let is_best = |&slot: &Slot| free_slot(me).map_or(held(slot) == like, |free| slot == free);
        let selected = slots_for(gear).iter().position(is_best).unwrap_or(0);
        Self { gear, is_for_sale, menu: Menu { selected } }
    }

    pub fn of_find(gear: Gear, me: &Member) -> Self {
        Self::new(gear, false, me)
    }

    pub fn of_ware(gear: Gear, me: &Member) -> Self {
        Self::new(gear, true, me)
    }

    /// Somebody else may take what lies on the ground.
    pub fn is_possible(&self, me: &Member) -> bool {
        self.is_for_sale || me.near.contains(&Near::Gear(self.gear))
    }

    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Order> {
        let slots = slots_for(self.gear);
        let slot = slots[self.menu.respond(slots.len(), gesture, cues)?];
        Some(if self.is_for_sale { Order::Buy(self.gear, slot) } else { Order::Take(slot) })
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        words: Words,
        Seen { me, assets, .. }: Seen,
        time: Ticks,
    ) {
        let (text, slots) = (words.text, slots_for(self.gear));
        let action = if self.is_for_sale { "action-buy" } else { "action-take" };
        let panel = draw_panel(
            painter,
            words,
            *HEIGHTS.start(),
            &[(Button::Confirm, action), (Button::Back, "hint-back")],
        );
        painter.text(&text.get("placing"), panel.position + point(16, 12), Pen::new(YELLOW));
        for (item, &slot) in slots.iter().enumerate() {
            let position = panel.position + point(12, 34 + item as i32 * SLOT_ROW.y);
            let pen = self.menu.row(painter, item, Area { position, size: SLOT_ROW }, time);
            draw_slot(painter, text, (me, slot), position, pen);
        }
        let held = me.slots[slots[self.menu.selected] as usize].map(|held| held.gear);
        let card =
            Card::new(self.gear, held.or(card::counterpart(self.gear, me)), &assets.tuning, text);
        card.draw(painter, text, panel.position + point(panel.w() - card::WIDTH - 16, 36));
        if let Some(held) = held {
            let name = text.get(&names::gear_id(held));
            let note = text.with("placing-drops", [("name", name.into())]);
            painter.paragraph(
                &note,
                panel.position + point(16, 140),
                (SLOT_ROW.x, 1),
                Pen::new(SILVER),
            );
        }
    }
}

/// A slot's number and what it holds, as a row of a menu.
pub fn draw_slot(
    painter: &mut Painter,
    text: &Text,
    (me, slot): (&Member, Slot),
    corner: Point,
    pen: Pen,
) {
    painter.text(&(slot as u8 + 1).to_string(), corner + point(24, 9), pen);
    let Some(held) = me.slots[slot as usize] else {
        return painter.text(&text.get("slot-empty"), corner + point(70, 9), Pen::new(GREY));
    };
    let rarity = sheets::grade(held.gear).0;
    slots::draw_gear(painter, held.gear, corner + point(38, 2));
    painter.text(&text.get(&names::gear_id(held.gear)), corner + point(70, 2), pen);
    let pen = Pen::new(sheets::rarity_color(rarity));
    painter.text(&names::name(text, "rarity", rarity), corner + point(70, 15), pen);
}
