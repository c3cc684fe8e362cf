//! Directions, and their trigonometry in whole numbers.

use crate::prelude::*;
use std::ops::{Add, Sub};

/// A direction, in 65,536ths of a turn from the right. A quarter turn points down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Angle(pub u16);

const QUARTER: usize = 1 << 14;
/// The tables hold every 64th value, and those between are interpolated.
const GAP: usize = 64;
const ENTRIES: usize = QUARTER / GAP + 2;
/// Sines are kept in 2^-20ths.
const SINE_BITS: u32 = 20;

/// Over a quarter turn.
static SINES: [i64; ENTRIES] = {
    let mut table = [0; ENTRIES];
    let mut index = 0;
    while index < ENTRIES {
        table[index] = sine_by_series(index * GAP);
        index += 1;
    }
    table
};

/// For slopes from 0 to 1.
static ARCTANGENTS: [i64; ENTRIES] = {
    let mut table = [0; ENTRIES];
    let (mut index, mut angle) = (0, 0);
    while index < ENTRIES {
        let (sine, cosine) = (sine_by_series(angle), sine_by_series(QUARTER - angle));
        if sine * QUARTER as i64 >= cosine * (index * GAP) as i64 {
            table[index] = angle as i64;
            index += 1;
        }
        angle += 1;
    }
    table
};

const fn sine_by_series(angle: usize) -> i64 {
    const BITS: u32 = 30;
    const HALF_PI: i64 = 1_686_629_713;
    let x = HALF_PI * angle as i64 / QUARTER as i64;
    let (mut sum, mut term, mut power) = (0, x, 1);
    while term != 0 {
        sum += term;
        term = -((((term * x) >> BITS) * x) >> BITS) / ((power + 1) * (power + 2));
        power += 2;
    }
    rounded_shift(sum, BITS - SINE_BITS)
}

/// Rounds alike on both sides of zero, so that no direction is faster than its opposite.
const fn rounded_shift(value: i64, bits: u32) -> i64 {
    value.signum() * ((value.abs() + (1 << (bits - 1))) >> bits)
}

fn look_up(table: &[i64; ENTRIES], at: usize) -> i64 {
    let (below, above) = (table[at / GAP], table[at / GAP + 1]);
    below + (above - below) * (at % GAP) as i64 / GAP as i64
}

impl Angle {
    /// So many degrees, which may be negative or more than a turn.
    pub const fn degrees(degrees: i32) -> Self {
        Self(((degrees.rem_euclid(360) * 65_536 + 180) / 360) as u16)
    }

    /// The direction of `offset`. That of no offset is to the right.
    pub fn of(offset: Point) -> Self {
        let [x, y] = [offset.x, offset.y].map(|part| u64::from(part.unsigned_abs()));
        let slope = (x.min(y) * QUARTER as u64).checked_div(x.max(y)).unwrap_or(0);
        let in_octant = look_up(&ARCTANGENTS, slope as usize) as u16;
        let in_quadrant = if y > x { QUARTER as u16 - in_octant } else { in_octant };
        let in_half = if offset.x < 0 { 2 * QUARTER as u16 - in_quadrant } else { in_quadrant };
        Self(if offset.y < 0 { in_half.wrapping_neg() } else { in_half })
    }

    /// The offset that goes `length` this way.
    pub fn offset(self, length: i32) -> Point {
        let within = usize::from(self.0) % QUARTER;
        let [along, across] = [QUARTER - within, within]
            .map(|at| rounded_shift(look_up(&SINES, at) * i64::from(length), SINE_BITS) as i32);
        match usize::from(self.0) / QUARTER {
            0 => Point { x: along, y: across },
            1 => Point { x: -across, y: along },
            2 => Point { x: -along, y: -across },
            _ => Point { x: across, y: -along },
        }
    }

    /// The shorter turn between the two, at most half a turn.
    pub fn apart(self, other: Self) -> Self {
        (self - other).min(other - self)
    }
}

impl Add for Angle {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}
