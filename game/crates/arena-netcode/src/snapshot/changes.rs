//! Turns an old value into a new one, for one bit if they are the same.

use super::bits::Coder;
use arena_rules::{Angle, CELL, Point};
use serde::{Serialize, de::DeserializeOwned};

/// The step of a position that is only drawn.
pub const PIXEL: i32 = CELL / 32;
/// The step of an angle that is only drawn: a 256th of a turn.
pub const NOTCH: u16 = 256;

/// Each leaves `value` as the `new` one: that given when writing, or that read when reading.
pub trait Changes: Coder {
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

impl<C: Coder> Changes for C {}
