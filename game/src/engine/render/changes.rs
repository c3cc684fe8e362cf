//! Finds where a picture differs from an earlier one, so that only those parts are drawn again.
//!
//! The picture is cut into squares, and each square gets a hash of all that is drawn on it.

use crate::engine::prelude::*;

/// A square's side, in pixels.
pub const SQUARE: i32 = 16;
/// With more than this share of the squares changed, cutting costs more than it saves.
const MOST_CHANGED: (usize, usize) = (2, 3);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hashes {
    /// What they cover. It starts at the corner of a square.
    pub area: Area,
    /// Row by row.
    squares: Vec<u64>,
}

impl Hashes {
    pub fn blank(area: Area) -> Self {
        let count = area.size.map(|side| (side + SQUARE - 1) / SQUARE).product();
        Self { area, squares: vec![0; count as usize] }
    }

    fn columns(&self) -> i32 {
        (self.area.size.x + SQUARE - 1) / SQUARE
    }

    /// Notes that something whose hash is `look` is drawn over `place`.
    pub fn add(&mut self, place: Area, look: u64) {
        let Some(Area { position, size }) = overlap(place, self.area) else { return };
        let (x, y) = (position.x - self.area.position.x, position.y - self.area.position.y);
        let columns = self.columns();
        for row in y / SQUARE..=(y + size.y - 1) / SQUARE {
            let [first, last] = [x, x + size.x - 1].map(|x| (row * columns + x / SQUARE) as usize);
            for square in &mut self.squares[first..=last] {
                *square = (square.rotate_left(23) ^ look).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            }
        }
    }

    /// Of all the squares.
    pub fn total(&self) -> u64 {
        fyrox::fxhash::hash64(&self.squares)
    }

    fn at(&self, x: i32, y: i32) -> Option<u64> {
        let (x, y) = (x - self.area.position.x, y - self.area.position.y);
        let is_inside = (0..self.area.size.x).contains(&x) && (0..self.area.size.y).contains(&y);
        is_inside.then(|| self.squares[(y / SQUARE * self.columns() + x / SQUARE) as usize])
    }

    /// Rectangles that do not overlap, and cover all that is not as it was in `old`.
    pub fn changes_since(&self, old: &Self) -> Vec<Area> {
        let changes = squares_where(self.area, |x, y| self.at(x, y) != old.at(x, y));
        let count =
            changes.iter().map(|it| it.size.product() / SQUARE.pow(2)).sum::<i32>() as usize;
        let is_most = count * MOST_CHANGED.1 > self.squares.len() * MOST_CHANGED.0;
        if is_most || self.area.size != old.area.size { vec![self.area] } else { changes }
    }
}

/// The squares of `area` whose top left corners are wanted, joined into rectangles that do not overlap.
pub fn squares_where(area: Area, is_wanted: impl Fn(i32, i32) -> bool) -> Vec<Area> {
    let (mut joined, mut row) = (Vec::<Area>::new(), Vec::new());
    for y in (area.y()..area.y() + area.h()).step_by(SQUARE as usize) {
        row.clear();
        row.extend(
            (area.x()..area.x() + area.w()).step_by(SQUARE as usize).filter(|&x| is_wanted(x, y)),
        );
        for run in row.chunk_by(|left, next| left + SQUARE == *next) {
            let (x, width) = (run[0], run.len() as i32 * SQUARE);
            let is_above = |it: &&mut Area| (it.x(), it.w(), it.y() + it.h()) == (x, width, y);
            match joined.iter_mut().rfind(is_above) {
                Some(above) => above.size.y += SQUARE,
                None => joined.push(Area::new(x, y, width, SQUARE)),
            }
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    fn hashes(area: Area, drawn: &[(Area, u64)]) -> Hashes {
        let mut hashes = Hashes::blank(area);
        drawn.iter().for_each(|&(place, look)| hashes.add(place, look));
        hashes
    }

    #[test]
    fn a_thing_that_moves_changes_only_the_squares_that_it_left_and_entered() {
        let canvas = Area::new(0, 0, 640, 360);
        let at = |x| hashes(canvas, &[(canvas, 1), (Area::new(x, 20, 10, 20), 2 + x as u64)]);
        assert_eq!(at(4).changes_since(&at(4)), []);
        assert_eq!(at(8).changes_since(&at(4)), [Area::new(0, 16, 32, 32)]);
    }

    #[test]
    fn ground_that_scrolls_changes_only_along_the_edge_that_comes_in() {
        let from = |x| hashes(Area::new(x, 0, 160, 160), &[(Area::new(-999, 0, 9999, 160), 1)]);
        assert_eq!(from(-16).changes_since(&from(0)), [Area::new(-16, 0, 16, 160)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..Default::default() })]

        #[test]
        fn each_pixel_that_differs_lies_in_exactly_one_of_the_changes(
            things in prop::collection::vec((-9..70, -9..70, 0..20, 0..20), 1..12),
            orders in prop::array::uniform2(prop::collection::vec(0..12usize, 0..6)),
            shift in -1..=1,
        ) {
            let areas = [0, shift * SQUARE].map(|x| Area::new(x, 0, 64, 70));
            let drawn = orders.map(|order| Vec::from_iter(order.iter().map(|&index| {
                let (x, y, w, h) = things[index % things.len()];
                (Area::new(x, y, w, h), 1 + index as u64)
            })));
            let changes = hashes(areas[1], &drawn[1]).changes_since(&hashes(areas[0], &drawn[0]));
            for pixel in (0..64 * 70).map(|index| Area::new(areas[1].x() + index % 64, index / 64, 1, 1)) {
                let covers = |area: &Area| overlap(*area, pixel).is_some();
                let [old, new] = [0, 1].map(|it| {
                    covers(&areas[it]).then(|| drawn[it].iter().rfind(|thing| covers(&thing.0)))
                });
                let times = changes.iter().filter(|it| covers(it)).count();
                prop_assert!(times == 1 || times == 0 && old == new, "{pixel:?}");
            }
        }
    }
}
