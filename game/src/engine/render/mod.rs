//! From a picture to pixels.

pub mod batches;
pub mod changes;
pub mod composer;
pub mod drawing;
pub mod font;
mod frames;
mod kept_picture;
pub mod layer;
pub mod palette;
pub mod patch;
pub mod picture;
pub mod pixel_pass;
mod placing;
mod scaler;
mod scene_batches;
pub mod sheet;
#[cfg(test)]
pub mod software;
pub mod stock_renderer;
pub mod thumbnail;
mod tiles;
