//! An enlarged copy of a sheet, for a person to look at.

use super::{palette::CLEAR, sheet::Sheet};
use image::{Rgba, RgbaImage};

const MAX_SCALE: u32 = 8;
const PREFERRED_SIDE: u32 = 2048;

/// Neighbouring frames get different backdrops, which shows where each ends. Neither is in the
/// palette, so no part of a picture can vanish into them.
const BACKDROPS: [Rgba<u8>; 2] = [Rgba([74, 84, 92, 255]), Rgba([86, 97, 105, 255])];

pub fn enlarge(sheet: &Sheet) -> RgbaImage {
    let (width, height) = sheet.picture.dimensions();
    let scale = (PREFERRED_SIDE / width.max(height)).clamp(2, MAX_SCALE);
    let [frame_width, frame_height] = sheet.frame_size;
    RgbaImage::from_fn(width * scale, height * scale, |x, y| {
        let (x, y) = (x / scale, y / scale);
        match *sheet.picture.get_pixel(x, y) {
            CLEAR => BACKDROPS[(x / frame_width + y / frame_height) as usize % 2],
            pixel => pixel,
        }
    })
}
