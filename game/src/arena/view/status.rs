//! The foot of the screen: health, coins and experience on the left, the five stats on the right.

use super::Seen;
use crate::{
    arena::{sheets, sheets::Sign},
    engine::render::palette::{CYAN, GREEN, LIME, RED, WHITE, YELLOW},
    ui::paint::{
        painter::{Area, CANVAS, CANVAS_HEIGHT, Painter, Pen, point},
        widgets::Skin,
    },
};
use arena_rules::Stat;

pub const TOP: i32 = CANVAS_HEIGHT - 42;
const WIDTH: i32 = 150;
const STATS_WIDTH: i32 = 172;

/// A stat's value with its unit.
pub fn amount(stat: Stat, value: u32) -> String {
    if stat == Stat::Health { value.to_string() } else { format!("{value}%") }
}

/// A red edge round the screen. It holds still, so it needs no setting.
fn draw_danger(painter: &mut Painter) {
    for (inset, width) in [(0, 2), (3, 1)] {
        let (across, down) = (CANVAS.x - 2 * inset, CANVAS.y - 2 * inset);
        for (x, y) in [(inset, inset), (CANVAS.x - inset - width, CANVAS.y - inset - width)] {
            painter.fill(Area::new(inset, y, across, width), RED);
            painter.fill(Area::new(x, inset, width, down), RED);
        }
    }
}

pub fn draw(painter: &mut Painter, seen: Seen) {
    let me = seen.me;
    let most = me.stats[Stat::Health as usize];
    let is_low = me.health * 3 <= most;
    if is_low && me.body.is_some() {
        draw_danger(painter);
    }
    painter.panel(Skin::Plate, Area::new(2, TOP, WIDTH, 40));
    painter.sprite(sheets::stat(Stat::Health), point(6, TOP + 3));
    let color = if is_low { RED } else { GREEN };
    painter.gauge(Area::new(24, TOP + 4, WIDTH - 28, 15), (me.health, most), color);
    let health = format!("{} / {most}", me.health);
    painter.text(&health, point(10 + WIDTH / 2, TOP + 4), Pen::new(WHITE).centered().outlined());
    for (sign, count, color, x) in
        [(Sign::Coin, me.coins, YELLOW, 6), (Sign::Experience, me.experience, CYAN, 80)]
    {
        painter.sprite(sign, point(x, TOP + 20));
        painter.text(&count.to_string(), point(x + 19, TOP + 21), Pen::new(color));
    }
    if seen.is_out() {
        return;
    }

    let left = CANVAS.x - 2 - STATS_WIDTH;
    painter.panel(Skin::Plate, Area::new(left, TOP, STATS_WIDTH, 40));
    for (place, stat) in (0..).zip(Stat::ALL) {
        let at = point(left + 4 + place % 3 * 55, TOP + 3 + place / 3 * 17);
        let color = if me.trained[stat as usize] > 0 { LIME } else { WHITE };
        painter.sprite(sheets::stat(stat), at);
        painter.text(&amount(stat, me.stats[stat as usize]), at + point(18, 1), Pen::new(color));
    }
}
