//! Which part of the room is on screen. It follows the hero, and never shows past the room's edge.

use super::status_bar;
use crate::{escape::rules::prelude::*, ui::prelude::*};

/// The share of the way to the hero that it covers in a tick.
const EAGERNESS: f32 = 0.14;

pub struct Camera {
    /// The canvas below the status bar.
    pub play_area: Area,
    room_size: Point,
    /// The pixel of the room at the play area's top left.
    scroll: Vector2<f32>,
    pub shake: Point,
    canvas: Point,
}

impl Camera {
    pub fn new(board: &Board, hero: Cell, canvas: Point) -> Self {
        let room_size = point(board.width, board.height) * PIXELS_PER_UNIT;
        let play_area = play_area(canvas);
        let scroll = aim(room_size, Self::middle_of(hero), play_area);
        Self { play_area, room_size, scroll, shake: Point::zeros(), canvas }
    }

    /// One that holds a room still in the middle of `play_area`. Of a tall one, the foot is cut off.
    pub fn fixed(board: &Board, play_area: Area, canvas: Point) -> Self {
        let room_size = point(board.width, board.height) * PIXELS_PER_UNIT;
        let spare = (room_size - play_area.size) / 2;
        Self {
            play_area,
            room_size,
            scroll: point(spare.x, spare.y.min(0)).cast(),
            shake: Point::zeros(),
            canvas,
        }
    }

    /// In pixels of the room.
    fn middle_of(cell: Cell) -> Point {
        (cell.vector() * PIXELS_PER_UNIT).add_scalar(PIXELS_PER_UNIT / 2)
    }

    /// The same for a place between cells.
    pub fn pixel_of(cells: Vector2<f32>) -> Point {
        cells.map(|cells| ((cells + 0.5) * PIXELS_PER_UNIT as f32).round() as i32)
    }

    pub fn follow(&mut self, hero: Point, shake: Point, canvas: Point) {
        (self.play_area, self.shake, self.canvas) = (play_area(canvas), shake, canvas);
        self.scroll = self.scroll.lerp(&aim(self.room_size, hero, self.play_area), EAGERNESS);
    }

    /// Where the room's top left is on the canvas.
    pub fn offset(&self) -> Point {
        self.play_area.position - self.scroll.map(|pixels| pixels.round() as i32) + self.shake
    }

    /// Where the middle of `cell` is on the canvas.
    pub fn locate(&self, cell: Cell) -> Point {
        Self::middle_of(cell) + self.offset()
    }

    /// The middle of the canvas, in cells from the middle of cell (0,0).
    pub fn canvas_center(&self) -> Vector2<f32> {
        (self.canvas / 2 - self.locate(Cell::default())).cast() / PIXELS_PER_UNIT as f32
    }
}

fn play_area(canvas: Point) -> Area {
    Area::new(0, 0, canvas.x, canvas.y).rows([Px(status_bar::HEIGHT), Fill])[1]
}

fn aim(room_size: Point, hero: Point, play_area: Area) -> Vector2<f32> {
    let spare = room_size - play_area.size;
    let centred = hero - play_area.size / 2;
    centred
        .zip_map(&spare, |wanted, spare| if spare < 0 { spare / 2 } else { wanted.clamp(0, spare) })
        .cast()
}

#[cfg(test)]
mod tests {
    use super::Camera;
    use crate::{
        engine::geometry::{BASE_CANVAS, Point, point},
        escape::view::{Board, Cell},
    };

    fn locate_hero(width: i32, height: i32, hero: Cell) -> Point {
        Camera::new(&Board::from_fn(width, height, |_| true), hero, BASE_CANVAS).locate(hero)
    }

    #[test]
    fn the_camera_centres_the_hero_until_the_room_ends() {
        assert_eq!(locate_hero(40, 40, Cell::new(20, 20)), point(320, 200));
        assert_eq!(locate_hero(40, 40, Cell::new(0, 0)), point(16, 56));
        assert_eq!(locate_hero(40, 40, Cell::new(39, 39)), point(624, 344));
    }

    #[test]
    fn a_small_room_stands_in_the_middle() {
        assert_eq!(locate_hero(2, 2, Cell::new(0, 0)), point(304, 184));
    }
}
