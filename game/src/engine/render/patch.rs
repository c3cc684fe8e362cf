//! An upright piece of a texture, in whole pixels. Nearly all that the game draws is one.

use super::picture::Quad;
use crate::engine::prelude::*;
use fyrox::{core::algebra::Matrix2, scene::dim2::rectangle::RectangleVertex};
use std::hash::{Hash, Hasher};

/// Corners that differ by less than this many pixels are in line.
const TOLERANCE: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub area: Area,
    /// The place in the texture at its top left corner.
    pub source: Vector2<f32>,
    /// How that place moves for a pixel to the right, and for one down.
    pub slopes: Matrix2<f32>,
    pub color: Color,
}

impl Patch {
    pub fn of_quad(quad: &Quad) -> Self {
        let source = quad.frame.map(|frame| frame.area).unwrap_or_default();
        let slopes = source.size.cast::<f32>().component_div(&quad.area.size.cast());
        Self {
            area: quad.area,
            source: source.position.cast(),
            slopes: Matrix2::from_diagonal(&slopes),
            color: quad.color,
        }
    }

    /// Of a tile or a rectangle, in pixels of the world. None if it is turned by less than a right
    /// angle.
    pub fn of_corners([first, second, _, last]: &[RectangleVertex; 4]) -> Option<Self> {
        let pixel = |it: &RectangleVertex| {
            [it.position.x, it.position.y].map(|units| -units * PIXELS_PER_UNIT as f32)
        };
        let [x, y] = pixel(first);
        let is_level = (pixel(second)[1] - y).abs() < TOLERANCE;
        let (beside, below) = if is_level { (second, last) } else { (last, second) };
        let ([other_x, level], [plumb, other_y]) = (pixel(beside), pixel(below));
        let is_upright = (level - y).abs() < TOLERANCE && (plumb - x).abs() < TOLERANCE;
        let is_in_range = [x, y, other_x, other_y].iter().all(|it| it.abs() < 1e7);
        if !is_upright || !is_in_range {
            return None;
        }
        // The nudge keeps a corner in the middle of a pixel from falling now this way, now that.
        let [x, y, other_x, other_y] =
            [x, y, other_x, other_y].map(|it| (it + 0.5 - TOLERANCE).floor() as i32);
        let slope = |to: &RectangleVertex, pixels: i32| {
            [to.tex_coord.x - first.tex_coord.x, to.tex_coord.y - first.tex_coord.y]
                .map(|it| it / pixels as f32)
        };
        let (across, down) = (slope(beside, other_x - x), slope(below, other_y - y));
        let from_first = Self {
            area: Area::new(x, y, 0, 0),
            source: first.tex_coord,
            slopes: Matrix2::new(across[0], down[0], across[1], down[1]),
            color: first.color,
        };
        Some(from_first.part(Area::new(
            x.min(other_x),
            y.min(other_y),
            (other_x - x).abs(),
            (other_y - y).abs(),
        )))
    }

    /// The place in the texture that is shown at `(x, y)`.
    pub fn source_at(&self, x: f32, y: f32) -> Vector2<f32> {
        let (right, down) = (x - self.area.position.x as f32, y - self.area.position.y as f32);
        Vector2::new(
            self.source.x + self.slopes.m11 * right + self.slopes.m12 * down,
            self.source.y + self.slopes.m21 * right + self.slopes.m22 * down,
        )
    }

    fn part(&self, area: Area) -> Self {
        Self {
            area,
            source: self.source_at(area.position.x as f32, area.position.y as f32),
            ..*self
        }
    }

    /// As much of it as lies in `area`.
    pub fn within(&self, area: Area) -> Option<Self> {
        overlap(self.area, area).map(|shared| self.part(shared))
    }

    pub fn moved(mut self, by: Point) -> Self {
        self.area.position += by;
        self
    }

    /// As seen in a mirror that stands at `line` on that `axis`.
    pub fn mirrored(mut self, axis: usize, line: i32) -> Self {
        self.source += self.slopes.column(axis) * self.area.size[axis] as f32;
        self.slopes.column_mut(axis).neg_mut();
        self.area.position[axis] = 2 * line - self.area.position[axis] - self.area.size[axis];
        self
    }

    /// In turn round it.
    pub fn corners(&self) -> [RectangleVertex; 4] {
        let Area { position, size } = self.area;
        let [left, top, right, bottom] =
            [position.x, position.y, position.x + size.x, position.y + size.y].map(|it| it as f32);
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| RectangleVertex {
            position: [x, y, 0.0].into(),
            tex_coord: self.source_at(x, y),
            color: self.color,
        })
    }
}

impl Hash for Patch {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Self { area: Area { position, size }, source, slopes, color } = self;
        [position.x, position.y, size.x, size.y].hash(hasher);
        [source.x, source.y, slopes.m11, slopes.m12, slopes.m21, slopes.m22]
            .map(f32::to_bits)
            .hash(hasher);
        [color.r, color.g, color.b, color.a].hash(hasher);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::render::picture::to_world;

    /// Each corner is a pixel, and its place in a texture of 8x4.
    fn patch(corners: [(i32, i32); 4]) -> Option<Patch> {
        let sources = [[0.0, 0.0], [8.0, 0.0], [8.0, 4.0], [0.0, 4.0]];
        Patch::of_corners(&std::array::from_fn(|index| RectangleVertex {
            position: to_world(point(corners[index].0, corners[index].1)).push(0.0),
            tex_coord: sources[index].into(),
            color: UNTINTED,
        }))
    }

    #[test]
    fn a_rectangle_that_is_flipped_or_turned_by_a_right_angle_keeps_its_picture_on_its_corners() {
        for corners in [
            [(10, 20), (18, 20), (18, 24), (10, 24)],
            [(18, 20), (10, 20), (10, 24), (18, 24)],
            [(14, 20), (14, 28), (10, 28), (10, 20)],
        ] {
            let patch = patch(corners).unwrap();
            let sources =
                corners.map(|(x, y)| <[f32; 2]>::from(patch.source_at(x as f32, y as f32)));
            assert_eq!((patch.area.position, patch.area.size.product()), (point(10, 20), 32));
            assert_eq!(sources, [[0.0, 0.0], [8.0, 0.0], [8.0, 4.0], [0.0, 4.0]]);
        }
    }

    #[test]
    fn one_that_is_turned_by_any_other_angle_is_no_patch() {
        assert_eq!(patch([(0, 4), (4, 0), (8, 4), (4, 8)]), None);
    }

    #[test]
    fn a_mirror_shows_the_near_edge_nearest() {
        let image = patch([(2, 0), (10, 0), (10, 4), (2, 4)]).unwrap().mirrored(0, 0);
        assert_eq!((image.area, image.source_at(-2.0, 0.0).x), (Area::new(-10, 0, 8, 4), 0.0));
    }
}
