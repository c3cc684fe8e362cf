//! A picture made of equal frames, and how layers are painted into them.

use super::palette::CLEAR;
use image::RgbaImage;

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
}
