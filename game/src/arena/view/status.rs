//! The foot of the screen: health, coins and experience on the left, the five stats on the right.

use super::Seen;
use crate::arena::prelude::*;

pub const HEIGHT: i32 = 42;
const WIDTH: i32 = 150;
const STATS_WIDTH: i32 = 172;

/// A stat's value with its unit.
pub fn amount(stat: Stat, value: u32) -> String {
    if stat == Stat::Health { value.to_string() } else { format!("{value}%") }
}

/// A red edge round the screen. It holds still, so it needs no setting.
fn draw_danger(painter: &mut Painter) {
    for (inset, width) in [(0, 2), (3, 1)] {
        let edge = painter.canvas.inset(inset, inset);
        let ([top, _, bottom], [left, _, right]) =
            (edge.rows([Px(width), Fill, Px(width)]), edge.columns([Px(width), Fill, Px(width)]));
        [top, bottom, left, right].into_iter().for_each(|side| painter.fill(side, RED));
    }
}

pub fn draw(painter: &mut Painter, seen: Seen) {
    let me = seen.me;
    let most = me.stats[Stat::Health as usize];
    let is_low = me.health * 3 <= most;
    if is_low && me.body.is_some() {
        draw_danger(painter);
    }
    let [own, _, stats] =
        painter.foot(HEIGHT).row(0, 40).inset(2, 0).columns([Px(WIDTH), Fill, Px(STATS_WIDTH)]);
    let [upper, lower] = own.inset(4, 3).rows([Fill, Fill]);
    let [icon, bar] = upper.columns([Px(18), Fill]);
    painter.panel(Skin::Plate, own);
    painter.sprite(sheets::stat(Stat::Health), icon.position);
    painter.gauge(bar.inset(0, 1), (me.health, most), if is_low { RED } else { GREEN });
    painter.write(&format!("{} / {most}", me.health), bar.inset(0, 1), WHITE.centered().outlined());
    let [coins, experience] = [0, 1].map(|index| lower.cell(index, (2, 1), 0));
    draw_figure(painter, coins, Sign::Coin.into(), &me.coins.to_string(), YELLOW);
    draw_figure(painter, experience, Sign::Experience.into(), &me.experience.to_string(), CYAN);
    if seen.is_out() {
        return;
    }
    painter.panel(Skin::Plate, stats);
    for stat in Stat::ALL {
        let color = if me.trained[stat as usize] > 0 { LIME } else { WHITE };
        let cell = stats.inset(3, 3).cell(stat as usize, (3, 2), 0);
        draw_figure(
            painter,
            cell,
            sheets::stat(stat),
            &amount(stat, me.stats[stat as usize]),
            color,
        );
    }
}

fn draw_figure(painter: &mut Painter, area: Area, icon: Frame, figure: &str, color: Color) {
    painter.sprite(icon, area.position);
    let [_, room] = area.columns([Px(18), Fill]);
    painter.write(figure, room.translate(point(0, 1)), color.may_be_cut());
}
