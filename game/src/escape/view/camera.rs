//! Which part of the room is on screen. It follows the hero, and never shows past the room's edge.

use super::status_bar;
use crate::{
    engine::PIXELS_PER_UNIT,
    escape::rules::{board::Board, grid::Cell},
    ui::paint::painter::{Area, CANVAS, CANVAS_HEIGHT, CANVAS_WIDTH, Point, point},
};
use fyrox::core::algebra::Vector2;

/// The canvas below the status bar.
pub const PLAY_AREA: Area = Area {
    position: point(0, status_bar::HEIGHT),
    size: point(CANVAS_WIDTH, CANVAS_HEIGHT - status_bar::HEIGHT),
};
/// The share of the way to the hero that it covers in a tick.
const EAGERNESS: f32 = 0.14;

pub struct Camera {
    room_size: Point,
    /// The pixel of the room at the play area's top left.
    scroll: Vector2<f32>,
    shake: Point,
}

impl Camera {
    pub fn new(board: &Board, hero: Point) -> Self {
        let room_size = point(board.width, board.height) * PIXELS_PER_UNIT;
        Self { room_size, scroll: aim(room_size, hero), shake: Point::zeros() }
    }

    /// In pixels of the room.
    pub fn middle_of(cell: Cell) -> Point {
        (cell.vector() * PIXELS_PER_UNIT).add_scalar(PIXELS_PER_UNIT / 2)
    }

    /// The same for a place between cells.
    pub fn pixel_of(cells: Vector2<f32>) -> Point {
        cells.map(|cells| ((cells + 0.5) * PIXELS_PER_UNIT as f32).round() as i32)
    }

    pub fn follow(&mut self, hero: Point, shake: Point) {
        self.scroll = self.scroll.lerp(&aim(self.room_size, hero), EAGERNESS);
        self.shake = shake;
    }

    /// Where the room's top left is on the canvas.
    pub fn offset(&self) -> Point {
        PLAY_AREA.position - self.scroll.map(|pixels| pixels.round() as i32) + self.shake
    }

    /// Where the middle of `cell` is on the canvas.
    pub fn locate(&self, cell: Cell) -> Point {
        Self::middle_of(cell) + self.offset()
    }

    /// The middle of the canvas, in cells from the middle of cell (0,0).
    pub fn canvas_center(&self) -> Vector2<f32> {
        (CANVAS / 2 - self.locate(Cell::default())).cast() / PIXELS_PER_UNIT as f32
    }
}

fn aim(room_size: Point, hero: Point) -> Vector2<f32> {
    let spare = room_size - PLAY_AREA.size;
    let centred = hero - PLAY_AREA.size / 2;
    centred
        .zip_map(&spare, |wanted, spare| if spare < 0 { spare / 2 } else { wanted.clamp(0, spare) })
        .cast()
}

#[cfg(test)]
mod tests {
    use super::Camera;
    use crate::{
        escape::rules::{board::Board, grid::Cell},
        ui::paint::painter::{Point, point},
    };

    fn locate_hero(width: i32, height: i32, hero: Cell) -> Point {
        Camera::new(&Board::from_fn(width, height, |_| true), Camera::middle_of(hero)).locate(hero)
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
