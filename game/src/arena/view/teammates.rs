//! Under the standings: each teammate's health, or the time until they return.

use super::Seen;
use crate::arena::prelude::*;

const ROW: Point = point(104, 24);

pub fn draw(painter: &mut Painter, Seen { view, me, .. }: Seen, names: &Names, lists_me: bool) {
    let mates = view.members.iter().filter(|member| lists_me || member.seat != me.seat);
    for (row, mate) in mates.enumerate() {
        let plate = painter.below(26).inset(2, 0).row(row, ROW.y + 1).with_size(ROW);
        let [line, bar] = plate.inset(4, 1).rows([Px(15), Px(5)]);
        let [name, time] = line.columns([Fill, Px(if mate.life == Life::Alive { 0 } else { 18 })]);
        let color = if mate.life == Life::Alive { WHITE } else { GREY };
        painter.panel(Skin::Plate, plate);
        painter.write(&names.player(painter.text, mate.seat), name, color.may_be_cut());
        match mate.life {
            Life::Alive => {
                let most = mate.stats[Stat::Health as usize];
                painter.gauge(
                    bar,
                    (mate.health, most),
                    if mate.health * 3 <= most { RED } else { GREEN },
                );
            }
            Life::Waiting(left) => {
                painter.write(&left.seconds().min(99).to_string(), time, YELLOW.right_aligned())
            }
            Life::Creature(_) | Life::Gone => painter.icon(Icon::Skull, time),
        }
    }
}
