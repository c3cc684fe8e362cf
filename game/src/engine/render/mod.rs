//! From a picture to pixels.

pub mod batches;
mod changes;
pub mod composer;
pub mod drawing;
pub mod font;
mod kept_picture;
pub mod layer;
pub mod palette;
pub mod patch;
pub mod picture;
pub mod pixel_pass;
mod scaler;
mod scene_batches;
pub mod sheet;
#[cfg(test)]
pub mod software;
pub mod stock_renderer;
pub mod thumbnail;
