//! Writes and reads bits, through one trait so that each layout is spelt out once.

use super::Malformed;
use serde::{Serialize, de::DeserializeOwned};

/// A [`Writer`] writes the value that it is given. A [`Reader`] ignores it, and reads one. Both
/// return the value that is on the wire.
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
}

#[derive(Default)]
pub struct Writer {
    bytes: Vec<u8>,
    /// In bits.
    length: usize,
}

impl Writer {
    /// Keeps what `write` writes only if all then fits in `room` bytes, and says whether it did.
    pub fn within(&mut self, room: usize, write: impl FnOnce(&mut Self)) -> bool {
        let before = self.length;
        write(self);
        let fits = self.size() <= room;
        if !fits {
            self.length = before;
            self.bytes.truncate(before.div_ceil(8));
            if let Some(last) = self.bytes.get_mut(before / 8) {
                *last &= (1 << (before % 8)) - 1;
            }
        }
        fits
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

impl Coder for Writer {
    fn flag(&mut self, value: bool) -> bool {
        if self.length.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.length / 8] |= u8::from(value) << (self.length % 8);
        self.length += 1;
        value
    }

    fn whole<T: Serialize + DeserializeOwned + Clone>(&mut self, value: &T) -> T {
        for byte in postcard::to_stdvec(value).expect("a view is plain data") {
            self.bits(byte.into(), 8);
        }
        value.clone()
    }
}

/// After a mistake it reads only zeros, which end every list, and [`finish`](Self::finish) fails.
pub struct Reader<'a> {
    bytes: &'a [u8],
    /// In bits.
    read: usize,
    has_failed: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, read: 0, has_failed: false }
    }

    /// Whether all has made sense so far.
    pub fn check(&self) -> Result<(), Malformed> {
        if self.has_failed { Err(Malformed) } else { Ok(()) }
    }

    /// Whether all made sense, and no byte is left over.
    pub fn finish(self) -> Result<(), Malformed> {
        if self.bytes_left() > 0 { Err(Malformed) } else { self.check() }
    }

    fn bytes_left(&self) -> usize {
        self.bytes.len() - self.read.div_ceil(8)
    }
}

impl Coder for Reader<'_> {
    fn flag(&mut self, _: bool) -> bool {
        self.has_failed |= self.read / 8 == self.bytes.len();
        if self.has_failed {
            return false;
        }
        let value = self.bytes[self.read / 8] >> (self.read % 8) & 1 == 1;
        self.read += 1;
        value
    }

    fn whole<T: Serialize + DeserializeOwned + Clone>(&mut self, stand_in: &T) -> T {
        let read = T::deserialize(&mut postcard::Deserializer::from_flavor(&mut *self));
        self.has_failed |= read.is_err();
        read.unwrap_or_else(|_| stand_in.clone())
    }
}

/// Lets postcard read bytes that begin at any bit.
impl<'de, 'a: 'de> postcard::de_flavors::Flavor<'de> for &'de mut Reader<'a> {
    type Remainder = ();
    type Source = ();

    fn pop(&mut self) -> postcard::Result<u8> {
        let byte = self.bits(0, 8) as u8;
        self.check().map(|()| byte).map_err(|_| postcard::Error::DeserializeUnexpectedEnd)
    }

    /// Keeps a list from reserving more than the bytes could hold.
    fn size_hint(&self) -> Option<usize> {
        Some(self.bytes_left())
    }

    fn try_take_n(&mut self, _: usize) -> postcard::Result<&'de [u8]> {
        Err(postcard::Error::WontImplement)
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}
