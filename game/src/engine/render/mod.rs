//! From a picture to pixels.

pub mod batches;
pub mod composer;
pub mod drawing;
pub mod font;
pub mod palette;
pub mod picture;
pub mod pixel_pass;
mod scaler;
pub mod sheet;
pub mod stock_renderer;
pub mod thumbnail;
