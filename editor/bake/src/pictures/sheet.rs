//! A picture made of equal frames, its colours, and how layers are painted into it.

use image::{Rgba, RgbaImage};

const CLEAR: Rgba<u8> = Rgba([0, 0, 0, 0]);
/// By GrafxKid: the only colours a picture may use.
const SWEETIE_16: [u32; 16] = [
    0x1a1c2c, 0x5d275d, 0xb13e53, 0xef7d57, 0xffcd75, 0xa7f070, 0x38b764, 0x257179, 0x29366f,
    0x3b5dc9, 0x41a6f6, 0x73eff7, 0xf4f4f4, 0x94b0c2, 0x566c86, 0x333c57,
];

/// These three are for contact sheets.
const MAX_SCALE: u32 = 8;
const PREFERRED_SIDE: u32 = 2048;
/// Neighbouring frames get different backdrops, which shows where each ends. Neither is in the
/// palette, so no part of a picture can vanish into them.
const BACKDROPS: [Rgba<u8>; 2] = [Rgba([74, 84, 92, 255]), Rgba([86, 97, 105, 255])];

/// The colour that a hex digit or `.` stands for.
pub fn colour(symbol: char) -> Option<Rgba<u8>> {
    if symbol == '.' {
        return Some(CLEAR);
    }
    let [_, red, green, blue] = SWEETIE_16[symbol.to_digit(16)? as usize].to_be_bytes();
    Some(Rgba([red, green, blue, u8::MAX]))
}

#[derive(Debug, PartialEq)]
pub struct Sheet {
    pub frame_size: [u32; 2],
    /// Columns and rows.
    pub grid: [u32; 2],
    pub picture: RgbaImage,
}

impl Sheet {
    pub fn clear(frame_size: [u32; 2], grid: [u32; 2]) -> Self {
        let picture =
            RgbaImage::from_pixel(frame_size[0] * grid[0], frame_size[1] * grid[1], CLEAR);
        Self { frame_size, grid, picture }
    }

    /// Paints a layer over a frame. What falls outside the frame is lost.
    pub fn paint(&mut self, [column, row]: [u32; 2], layer: &RgbaImage, [left, top]: [i32; 2]) {
        let [width, height] = self.frame_size;
        for (x, y, &pixel) in layer.enumerate_pixels() {
            if pixel != CLEAR
                && let Some(x) = x.checked_add_signed(left).filter(|&x| x < width)
                && let Some(y) = y.checked_add_signed(top).filter(|&y| y < height)
            {
                self.picture.put_pixel(column * width + x, row * height + y, pixel);
            }
        }
    }

    /// An enlarged copy, for a person to look at.
    pub fn contact_sheet(&self) -> RgbaImage {
        let (width, height) = self.picture.dimensions();
        let scale = (PREFERRED_SIDE / width.max(height)).clamp(2, MAX_SCALE);
        let [frame_width, frame_height] = self.frame_size;
        RgbaImage::from_fn(width * scale, height * scale, |x, y| {
            let (x, y) = (x / scale, y / scale);
            match *self.picture.get_pixel(x, y) {
                CLEAR => BACKDROPS[(x / frame_width + y / frame_height) as usize % 2],
                pixel => pixel,
            }
        })
    }
}
