//! Dividing an area into rows and columns, so that a screen fits any canvas.

use crate::engine::prelude::*;

#[derive(Clone, Copy, Debug)]
pub enum Length {
    Px(i32),
    /// An equal share of what the others leave.
    Fill,
}

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Start,
    Middle,
    End,
}

impl Align {
    /// How far in something begins, if it leaves `spare` pixels.
    pub fn offset(self, spare: i32) -> i32 {
        spare * self as i32 / 2
    }
}

pub trait Layout {
    /// From the top down.
    fn rows<const N: usize>(self, heights: [Length; N]) -> [Area; N];

    /// From left to right.
    fn columns<const N: usize>(self, widths: [Length; N]) -> [Area; N];

    /// Row `index`, if each has that `height`.
    fn row(self, index: usize, height: i32) -> Area;

    /// The cell at `index` in reading order, if it is divided into equal ones with a `gap` between.
    fn cell(self, index: usize, columns_and_rows: (usize, usize), gap: i32) -> Area;

    /// Less a margin at the sides, and one above and below.
    fn inset(self, x: i32, y: i32) -> Area;

    /// A box of that `size` within it.
    fn place(self, size: Point, x: Align, y: Align) -> Area;

    fn centered(self, size: Point) -> Area;

    /// The same box, moved as far as needed to lie within `bounds`.
    fn kept_within(self, bounds: Area) -> Area;
}

/// Along the `axis` 0, which is x, or 1.
fn divide<const N: usize>(area: Area, axis: usize, lengths: [Length; N]) -> [Area; N] {
    let fixed =
        lengths.map(|length| if let Length::Px(pixels) = length { Some(pixels) } else { None });
    let mut spare = (area.size[axis] - fixed.iter().flatten().sum::<i32>()).max(0);
    let (mut fills, mut part) = (fixed.iter().filter(|it| it.is_none()).count() as i32, area);
    part.size[axis] = 0;
    fixed.map(|fixed| {
        part.position[axis] += part.size[axis];
        part.size[axis] = fixed.unwrap_or_else(|| {
            let share = spare / fills;
            (spare, fills) = (spare - share, fills - 1);
            share
        });
        part
    })
}

impl Layout for Area {
    fn rows<const N: usize>(self, heights: [Length; N]) -> [Area; N] {
        divide(self, 1, heights)
    }

    fn columns<const N: usize>(self, widths: [Length; N]) -> [Area; N] {
        divide(self, 0, widths)
    }

    fn row(self, index: usize, height: i32) -> Area {
        Area::new(self.x(), self.y() + index as i32 * height, self.w(), height)
    }

    fn cell(self, index: usize, (columns, rows): (usize, usize), gap: i32) -> Area {
        let (count, room) =
            (point(columns as i32, rows as i32).sup(&point(1, 1)), self.size.add_scalar(gap));
        let (pitch, place) =
            (room.component_div(&count), point(index as i32 % count.x, index as i32 / count.x));
        let first = self.position + (room - pitch.component_mul(&count)) / 2;
        Area { position: first + pitch.component_mul(&place), size: pitch.add_scalar(-gap) }
    }

    fn inset(self, x: i32, y: i32) -> Area {
        self.deflate(x, y)
    }

    fn place(self, size: Point, x: Align, y: Align) -> Area {
        let spare = self.size - size;
        Area { position: self.position + point(x.offset(spare.x), y.offset(spare.y)), size }
    }

    fn centered(self, size: Point) -> Area {
        self.place(size, Align::Middle, Align::Middle)
    }

    fn kept_within(self, bounds: Area) -> Area {
        self.with_position(
            self.position.inf(&(bounds.position + bounds.size - self.size)).sup(&bounds.position),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::{Length::*, *};

    #[test]
    fn fills_share_what_fixed_lengths_leave_to_the_last_pixel() {
        let columns = Area::new(10, 5, 101, 20).columns([Fill, Px(30), Fill]);
        assert_eq!(columns.map(|it| (it.x(), it.w())), [(10, 35), (45, 30), (75, 36)]);
        let rows = Area::new(0, 0, 10, 20).rows([Px(30), Fill]);
        assert_eq!(rows.map(|it| (it.y(), it.h())), [(0, 30), (30, 0)]);
    }

    #[test]
    fn cells_are_equal_and_centred_in_reading_order() {
        let cell = |index| Area::new(0, 0, 72, 44).cell(index, (3, 2), 4);
        assert_eq!([cell(0), cell(5)], [Area::new(0, 0, 21, 20), Area::new(50, 24, 21, 20)]);
    }
}
