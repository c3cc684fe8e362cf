//! Drawing over the scene, in whole pixels of the canvas.

pub mod hints;
pub mod motion;
pub mod painter;
pub mod touch;
pub mod writing;
