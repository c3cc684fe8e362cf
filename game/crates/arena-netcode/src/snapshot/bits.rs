//! The two [`Coder`]s: one writes bits, and one reads them.

use super::*;

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
    /// In bits.
    length: usize,
}

impl Writer {
    /// Keeps what `write` writes only if all then fits in `room` bytes, and says whether it did.
    pub fn within(&mut self, room: usize, write: impl FnOnce(&mut Self)) -> bool {
        let before = self.length;
        write(self);
        let fits = self.bytes.len() <= room;
        if !fits {
            self.length = before;
            self.bytes.truncate(before.div_ceil(8));
            if let Some(last) = self.bytes.get_mut(before / 8) {
                *last &= (1 << (before % 8)) - 1;
            }
        }
        fits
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
