//! The count at a thing's feet, such as an enemy's blows up to its next strike.

use super::camera::Camera;
use crate::{escape::rules::view::View, ui::prelude::*};

const PITCH: i32 = 7;
/// More would reach past the cell, and are shown as a figure.
const MOST_PIPS: u32 = 4;

pub fn draw(painter: &mut Painter, camera: &Camera, view: &View, time: Ticks, calm: bool) {
    let counts = view.things.iter().filter_map(|thing| Some((thing.cell, thing.sight.pips?)));
    for (cell, count) in counts.filter(|(_, count)| count.all > 0) {
        let foot = camera.locate(cell) + point(0, 11);
        let warning = match count.is_at_last() {
            true if calm || time.frame(8, 2) == 0 => ORANGE,
            true => YELLOW,
            false => RED,
        };
        if count.all > MOST_PIPS {
            let color = if count.is_at_last() { warning } else { WHITE };
            let figure = format!("{}/{}", count.lit, count.all);
            painter.write_in_the_world(&figure, foot - point(0, 7), color);
            continue;
        }
        let width = count.all as i32 * PITCH;
        let left = foot.x - width / 2;
        painter.fill(Area::new(left - 1, foot.y, width + 1, 6), BLACK);
        for pip in 0..count.all {
            let color = match pip {
                _ if pip < count.lit => WHITE,
                _ if pip + 1 == count.all => warning,
                _ => GREY,
            };
            painter.fill(Area::new(left + pip as i32 * PITCH, foot.y + 1, PITCH - 1, 4), color);
        }
    }
}
