//! The three slots, with their keys and what is running or cooling down in each.

use super::{Seen, status};
use crate::arena::{prelude::*, steering::SLOT_BUTTONS};

const SIDE: i32 = 36;
const GAP: i32 = 4;

pub fn draw(painter: &mut Painter, seen: Seen) {
    if seen.is_out() {
        return;
    }
    let size = point(3 * SIDE + 2 * GAP, SIDE);
    let row = painter.foot(status::HEIGHT - 4).place(size, Align::Middle, Align::Start);
    for slot in Slot::ALL {
        let area = row.cell(slot as usize, (3, 1), GAP);
        painter.panel(if slot == seen.me.wielded { Skin::Selection } else { Skin::Slot }, area);
        if let Some(held) = seen.me.slots[slot as usize] {
            draw_held(painter, seen, held, area);
        }
        painter.touch_spot(area, SLOT_BUTTONS[slot as usize]);
        let key = painter.controls.labels(SLOT_BUTTONS[slot as usize], painter.text).next();
        let key = painter.font.wrap(&key.unwrap_or_default(), SIDE).into_iter().next();
        painter.write_at(&key.unwrap_or_default(), area.position + point(1, -7), WHITE.outlined());
    }
}

fn draw_held(painter: &mut Painter, seen: Seen, held: Held, area: Area) {
    let icon = area.position + point(6, 4);
    draw_gear(painter, held.gear, icon);
    let Gear::Item(item) = held.gear else { return };
    let facts = seen.assets.tuning.item(item);
    if held.active_for.0 > 0 {
        let bar = Area::new(area.x(), area.y() + SIDE - 5, SIDE, 5);
        painter.gauge(bar, (held.active_for.0, facts.lasts.0), LIME);
    } else if held.ready_in.0 > 0 {
        // Its colours come back from the foot up.
        let frame = sheets::gear(held.gear);
        let waiting = (held.ready_in.0 * 24).div_ceil(facts.cooldown.0.max(held.ready_in.0)) as i32;
        let dark = Area::new(0, 0, 24, waiting);
        painter.stretch(frame.crop(dark), dark.translate(icon), BLACK);
        let seconds = held.ready_in.seconds().to_string();
        painter.write_at(&seconds, icon + point(12, 5), SILVER.centered().outlined());
    }
}

/// Its icon, over a row of pips: as many are lit as its rarity is high.
pub fn draw_gear(painter: &mut Painter, gear: Gear, top_left: Point) {
    let (rarity, level) = sheets::grade(gear);
    painter.sprite(sheets::gear(gear), top_left);
    for pip in 0..4 {
        let color = if pip <= rarity as i32 { sheets::rarity_color(rarity) } else { SLATE };
        painter.fill(Area::new(top_left.x + 1 + pip * 6, top_left.y + 26, 4, 2), color);
    }
    if level > 1 {
        let pen = WHITE.right_aligned().outlined();
        painter.write_at(&level.to_string(), top_left + point(25, 12), pen);
    }
}
