//! Dotted lines from a switch that the hero is at to the gates that it works.

use super::camera::Camera;
use crate::{escape::rules::prelude::*, ui::prelude::*};

const DOT_GAP: i32 = 8;
/// The dots leave the things at each end clear.
const MARGIN: i32 = 16;

pub fn draw(painter: &mut Painter, camera: &Camera, view: &View) {
    let is_near = |thing: &&Seen| thing.cell.steps_to(view.hero.cell) <= 1;
    for switch in view.things.iter().filter(is_near) {
        let Some(link @ Link::Switch(_)) = switch.link else { continue };
        for gate in view.things.iter().filter(|thing| thing.link == Some(link.counterpart())) {
            let (from, way) =
                (camera.locate(switch.cell), camera.locate(gate.cell) - camera.locate(switch.cell));
            let length = way.cast::<f32>().norm() as i32;
            for along in (MARGIN..=length - MARGIN).step_by(DOT_GAP as usize) {
                let dot = Area { position: from + way * along / length, size: point(2, 2) };
                if camera.play_area.contains(dot.position) {
                    painter.fill(dot.inflate(1, 1), BLACK);
                    painter.fill(dot, if gate.blocks { YELLOW } else { LIME });
                }
            }
        }
    }
}
