//! One trait for writing and reading, so that each layout is spelt out once.

use super::*;

/// The step of a position that is only drawn.
pub const PIXEL: i32 = CELL / 32;
/// The step of an angle that is only drawn: a 256th of a turn.
pub const NOTCH: u16 = 256;

/// A [`Writer`] writes the value that it is given. A [`Reader`] ignores it, and reads one. Both
/// return the value that is on the wire. The methods from [`replace`](Self::replace) on turn an old
/// value into the `new` one, given or read, for one bit if they are the same.
pub trait Coder {
    fn flag(&mut self, value: bool) -> bool;

    /// In postcard's bytes, for what is too seldom sent to deserve a layout.
    fn whole<T: Serialize + DeserializeOwned + Clone>(&mut self, value: &T) -> T;

    /// The lowest `count` bits.
    fn bits(&mut self, value: u64, count: u32) -> u64 {
        (0..count).fold(0, |all, bit| all | u64::from(self.flag(value >> bit & 1 == 1)) << bit)
    }

    /// An exponential Golomb code: `usual + 1` bits for a number below `2^usual`, and two more
    /// for each doubling.
    fn number(&mut self, value: u32, usual: u32) -> u32 {
        let shifted = u64::from(value) + (1 << usual);
        let mut width = usual;
        while width < u32::BITS && self.flag(width < shifted.ilog2()) {
            width += 1;
        }
        ((1 << width | self.bits(shifted, width)) - (1 << usual)) as u32
    }

    /// As a [`number`](Self::number), in the order 0, -1, 1, -2.
    fn signed(&mut self, value: i32, usual: u32) -> i32 {
        let folded = self.number((value << 1 ^ value >> 31) as u32, usual);
        (folded >> 1) as i32 ^ -((folded & 1) as i32)
    }

    fn replace<T>(&mut self, value: &mut T, new: &T)
    where
        T: Serialize + DeserializeOwned + Clone + PartialEq,
    {
        if self.flag(value != new) {
            *value = self.whole(new);
        }
    }

    /// For a number that usually changes by fewer than `usual` bits, its sign included.
    fn adjust(&mut self, value: &mut u32, new: u32, usual: u32) {
        if self.flag(*value != new) {
            let change = self.signed(new.wrapping_sub(*value) as i32, usual);
            *value = value.wrapping_add_signed(change);
        }
    }

    /// Both must be whole multiples of `step`.
    fn shift(&mut self, at: &mut Point, new: Point, step: i32, usual: u32) {
        if self.flag(*at != new) {
            for (part, new) in [(&mut at.x, new.x), (&mut at.y, new.y)] {
                let steps = self.signed(new.wrapping_sub(*part) / step, usual);
                *part = part.wrapping_add(steps.wrapping_mul(step));
            }
        }
    }

    /// Both must be whole notches.
    fn turn(&mut self, angle: &mut Angle, new: Angle) {
        if self.flag(*angle != new) {
            let notches = self.signed(i32::from(((new - *angle).0 / NOTCH) as i8), 4);
            *angle = *angle + Angle((notches as u16).wrapping_mul(NOTCH));
        }
    }

    /// For one of `all`.
    fn choose<T: Copy + PartialEq>(&mut self, value: &mut T, new: T, all: &[T]) {
        if self.flag(*value != new) {
            let old = *value;
            let mut others = all.iter().copied().filter(|&it| it != old);
            let last = others.next_back().unwrap_or(old);
            *value = others.find(|&it| !self.flag(it != new)).unwrap_or(last);
        }
    }
}
