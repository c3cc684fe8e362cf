//! A shade for each pixel of the canvas. The ground's shader swaps each colour for that shade's
//! step along the palette, so shadows and warnings never blend.

use crate::engine::prelude::*;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::VariantArray)]
pub enum Shade {
    Unknown,
    Remembered,
    Lit,
    /// The bonfire's ring, and the edge of a warning.
    Bright,
    /// An attack will land here.
    Warned,
    /// It grows to fill the warning as the attack comes.
    Imminent,
}

/// From dark to light. A colour's first ramp gives its next darker one.
const RAMPS: [[Color; 5]; 4] = [
    [BLACK, PLUM, RED, ORANGE, YELLOW],
    [BLACK, NAVY, TEAL, GREEN, LIME],
    [BLACK, NAVY, BLUE, SKY, CYAN],
    [BLACK, SLATE, GREY, SILVER, WHITE],
];

/// What each colour becomes in `shade`.
pub fn recolouring(shade: Shade) -> impl Iterator<Item = (Color, Color)> {
    let warm = RAMPS[0];
    RAMPS.into_iter().flat_map(move |ramp| {
        (0..ramp.len()).map(move |step| {
            let shown = match shade {
                Shade::Unknown => BLACK,
                Shade::Remembered => ramp[step.saturating_sub(1)],
                Shade::Lit => ramp[step],
                Shade::Bright => YELLOW,
                Shade::Warned => warm[step.clamp(1, 3)],
                Shade::Imminent => warm[(step + 1).clamp(2, 4)],
            };
            (ramp[step], shown)
        })
    })
}

/// From 0 to 1 in an ordered pattern, for a pixel of the map.
pub fn dither(x: i32, y: i32) -> f32 {
    const ORDER: [u8; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
    (f32::from(ORDER[((y & 3) * 4 + (x & 3)) as usize]) + 0.5) / 16.0
}

/// The canvas's shades, row by row, painted in pixels of the map.
pub struct Shades<'a> {
    pub pixels: &'a mut [u8],
    /// The pixel of the map at the top left.
    pub corner: Point,
    pub size: Point,
}

impl Shades<'_> {
    /// As much of row `y` between `columns` as is on the canvas, and the x at which that starts.
    pub fn span(&mut self, y: i32, columns: Range<i32>) -> (i32, &mut [u8]) {
        let row = y - self.corner.y;
        let [from, to] =
            [columns.start, columns.end].map(|x| (x - self.corner.x).clamp(0, self.size.x));
        if !(0..self.size.y).contains(&row) || from >= to {
            return (columns.start, &mut []);
        }
        let start = row * self.size.x;
        (from + self.corner.x, &mut self.pixels[(start + from) as usize..(start + to) as usize])
    }

    /// The rows of the canvas within `reach` of `center`, and in each the columns that are.
    pub fn disc(
        &self,
        center: Point,
        reach: i32,
    ) -> impl Iterator<Item = (i32, Range<i32>)> + use<> {
        let top = (center.y - reach).max(self.corner.y);
        let bottom = (center.y + reach).min(self.corner.y + self.size.y);
        (top..bottom).map(move |y| (y, chord(center, reach, y)))
    }

    /// The rows of the canvas that `outline` crosses, and in each the columns inside it.
    pub fn polygon(&self, outline: &[Vector2<f32>]) -> Vec<(i32, Range<i32>)> {
        let (mut crossings, bottom) = (Vec::new(), self.corner.y + self.size.y);
        for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let (high, low) = if from.y < to.y { (from, to) } else { (to, from) };
            // Rounding by a cast, since `ceil` and `round` are calls on x86-64.
            let row =
                |y: f32| bottom - (bottom as f32 + 0.5 - y).clamp(0.0, self.size.y as f32) as i32;
            for y in row(high.y)..row(low.y) {
                let x = high.x + (low.x - high.x) * (y as f32 + 0.5 - high.y) / (low.y - high.y);
                crossings
                    .push((y, self.corner.x + (x - self.corner.x as f32 + 0.5).max(0.0) as i32));
            }
        }
        // They come in long rising and falling runs, which this sort merges quickly.
        crossings.sort();
        crossings.chunks_exact(2).map(|pair| (pair[0].0, pair[0].1..pair[1].1)).collect()
    }

    /// Repaints only what is in sight, so that a warning gives away no hidden ground.
    pub fn stain(&mut self, spans: impl IntoIterator<Item = (i32, Range<i32>)>, shade: Shade) {
        for (y, columns) in spans {
            for pixel in self.span(y, columns).1 {
                if *pixel >= Shade::Lit as u8 {
                    *pixel = shade as u8;
                }
            }
        }
    }
}

/// The columns of row `y` within `radius` of `center`.
pub fn chord(center: Point, radius: i32, y: i32) -> Range<i32> {
    let rise = (y - center.y) as f32 + 0.5;
    let half = (((radius * radius) as f32 - rise * rise).max(0.0).sqrt() + 0.5) as i32;
    center.x - half..center.x + half
}
