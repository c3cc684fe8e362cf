//! At each enemy's feet, a pip for each blow up to its next strike. Its health and attack stay hidden.

use super::camera::Camera;
use crate::{
    engine::{
        Ticks,
        render::palette::{BLACK, GREY, ORANGE, RED, WHITE, YELLOW},
    },
    escape::rules::view::View,
    ui::paint::painter::{Area, Painter, Pen, point},
};

const PITCH: i32 = 7;
/// More would reach past the cell, and are shown as a figure.
const MOST_PIPS: u32 = 4;

pub fn draw(painter: &mut Painter, camera: &Camera, view: &View, time: Ticks, calm: bool) {
    for (&cell, count) in view.blows.iter().filter(|(_, count)| count.for_a_strike > 0) {
        let foot = camera.locate(cell) + point(0, 11);
        let warning = match count.is_wound_up() {
            true if calm || time.frame(8, 2) == 0 => ORANGE,
            true => YELLOW,
            false => RED,
        };
        if count.for_a_strike > MOST_PIPS {
            let pen = Pen::new(if count.is_wound_up() { warning } else { WHITE });
            let figure = format!("{}/{}", count.taken, count.for_a_strike);
            painter.text_in_the_world(&figure, foot - point(0, 7), pen.centered().outlined());
            continue;
        }
        let width = count.for_a_strike as i32 * PITCH;
        let left = foot.x - width / 2;
        painter.fill(Area::new(left - 1, foot.y, width + 1, 6), BLACK);
        for pip in 0..count.for_a_strike {
            let color = match pip {
                _ if pip < count.taken => WHITE,
                _ if pip + 1 == count.for_a_strike => warning,
                _ => GREY,
            };
            painter.fill(Area::new(left + pip as i32 * PITCH, foot.y + 1, PITCH - 1, 4), color);
        }
    }
}
