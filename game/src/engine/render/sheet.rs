//! Sprite sheets that code draws from: a PNG in `data/`, cut into frames of one size.

use crate::engine::{files::read_file, prelude::*};
use fyrox::core::parking_lot::Mutex;
use std::{collections::BTreeSet, io::Cursor};

const LIMIT_MB: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sheet {
    pub path: &'static str,
    pub width: i32,
    pub height: i32,
}

/// Part of a sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub sheet: Sheet,
    pub area: Area,
}

impl Sheet {
    /// The sheet at `path`, whose frames are `width` by `height` pixels.
    pub const fn new(path: &'static str, width: i32, height: i32) -> Self {
        Self { path, width, height }
    }

    /// The same for a path that is made as the game runs. Each is kept once, for good.
    pub fn named(path: String, width: i32, height: i32) -> Self {
        static PATHS: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
        let mut paths = PATHS.lock();
        let kept = paths.get(path.as_str()).copied().unwrap_or_else(|| path.leak());
        paths.insert(kept);
        Self::new(kept, width, height)
    }

    /// One picture that fills the smallest canvas.
    pub const fn backdrop(path: &'static str) -> Self {
        Self::new(path, BASE_CANVAS.data.0[0][0], BASE_CANVAS.data.0[0][1])
    }

    /// One that fills the largest. Places in it count from the smallest canvas, in its middle.
    pub const fn wide_backdrop(path: &'static str) -> Self {
        Self::new(path, LARGEST_CANVAS.data.0[0][0], LARGEST_CANVAS.data.0[0][1])
    }

    /// Itself, if its picture is whole and has so many frames across and down.
    pub fn with_frames(self, (columns, rows): (i32, i32), data: &DataDir) -> Result<Self> {
        let path = data.require(self.path)?;
        let size = png_size(&read_file(&path, LIMIT_MB)?);
        let size =
            size.map_err(|cause| Error::file(&path, format!("this is not a whole PNG: {cause}")))?;
        let (width, height) = (self.width * columns, self.height * rows);
        if size != (width as u32, height as u32) {
            let cause = format!("this picture must be {width}x{height} pixels");
            return Err(Error::file(path, cause));
        }
        Ok(self)
    }

    pub fn frame(self, column: u32, row: u32) -> Frame {
        let (x, y) = (column as i32 * self.width, row as i32 * self.height);
        let area = Area::new(x, y, self.width, self.height);
        Frame { sheet: self, area }
    }
}

/// Reads every checksum but no pixel, so that damage shows long before the picture is needed.
fn png_size(file: &[u8]) -> Result<(u32, u32), png::DecodingError> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info()?;
    reader.finish()?;
    Ok(reader.info().size())
}

impl Frame {
    /// Right for left. Its width is negative, so draw it with `stretch`.
    pub fn mirrored(self) -> Self {
        self.crop(Area::new(self.area.w(), 0, -self.area.w(), self.area.h()))
    }

    /// The `part` of this frame, measured from its top left.
    pub fn crop(self, part: Area) -> Self {
        let area = Area { position: self.area.position + part.position, size: part.size };
        Self { area, ..self }
    }
}

pub const FONT: Sheet = Sheet::new(data_file!("data/ui/font.png"), 12, 16);
pub const LARGE_FONT: Sheet = Sheet::new(data_file!("data/ui/font_large.png"), 16, 20);
pub const NINE_SLICES: Sheet = Sheet::new(data_file!("data/ui/frames.png"), 24, 24);
pub const ICONS: Sheet = Sheet::new(data_file!("data/ui/icons.png"), 16, 16);

/// The pictures of [`ICONS`], in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Heart,
    HalfHeart,
    EmptyHeart,
    Key,
    NoKey,
    Attack,
    Hourglass,
    Alarm,
    Left,
    Up,
    Right,
    Down,
    Chest,
    Door,
    Cursor,
    Skull,
    Fist,
    Star,
    Ghost,
    Play,
    Pause,
    Warning,
    Trophy,
    Calendar,
    Enemy,
    GoldMedal,
    SilverMedal,
    BronzeMedal,
    NoMedal,
    Done,
    Pack,
    Steps,
    Lock,
    Person,
}

impl From<Icon> for Frame {
    fn from(icon: Icon) -> Self {
        ICONS.frame(icon as u32 % 8, icon as u32 / 8)
    }
}

#[cfg(test)]
mod tests {
    use super::png_size;
    use crate::engine::files::DataDir;

    #[test]
    fn a_picture_that_is_cut_short_or_has_a_wrong_bit_anywhere_is_refused_unopened() {
        let path = DataDir::find().unwrap().resolve("data/duel/fighters/vesk/portrait.png");
        let whole = std::fs::read(path).unwrap();
        assert_eq!(png_size(&whole).unwrap(), (48, 48));
        for at in 0..whole.len() {
            let mut flipped = whole.clone();
            flipped[at] ^= 1;
            assert!(png_size(&whole[..at]).is_err() && png_size(&flipped).is_err(), "byte {at}");
        }
    }
}
