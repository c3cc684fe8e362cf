//! The ghost in the room, and the gap to it.

use super::{camera::Camera, markers, status_bar};
use crate::{
    escape::{
        replay::{Gap, Track},
        run::prelude::*,
    },
    ui::prelude::*,
};
use std::cmp::Ordering;

/// Any nearer, in pixels, and it would hide the hero's face.
const NEAREST: i32 = 10;

/// `hero` is in pixels of the room.
pub fn draw(painter: &mut Painter, camera: &Camera, track: &Track, time: Ticks, hero: Point) {
    let Some(trace) = track.at(time) else { return };
    let place = Camera::pixel_of(trace.place);
    let on_canvas = place + camera.offset();
    if let Some(mark) = markers::mark(on_canvas, camera.play_area) {
        markers::draw_mark(painter, Icon::Ghost, mark);
    } else if (place - hero).abs().max() >= NEAREST {
        painter.sprite_centered(sheets::GHOST.frame(trace.column, trace.facing as u32), on_canvas);
    }
}

/// Below the clock.
pub fn draw_gap(painter: &mut Painter, Gap { own, ghosts }: Gap) {
    let (words, color) = match own.cmp(&ghosts) {
        Ordering::Greater => (own.against(ghosts), ORANGE),
        Ordering::Less => (own.against(ghosts), LIME),
        Ordering::Equal => (painter.text.get("ghost-even"), CYAN),
    };
    let room = painter.below(status_bar::HEIGHT).inset(2, 2);
    let plate = room.place(point(80, 20), Align::End, Align::Start);
    let [icon, figure] = plate.inset(4, 0).columns([Px(16), Fill]);
    painter.panel(Skin::Plate, plate);
    painter.icon(Icon::Ghost, icon);
    painter.write(&words, figure, color.right_aligned().may_be_cut());
}
