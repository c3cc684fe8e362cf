//! What every mode stands on: the engine, the window, drawing, input, sound and text.

pub mod audio;
mod data_dir;
mod data_io;
mod error;
pub mod font;
mod frame_times;
pub mod host;
pub mod input;
mod json;
pub mod painter;
pub mod palette;
mod pixel_pass;
mod scene_file;
pub mod sheet;
mod stock_renderer;
pub mod text;
mod ticks;
pub mod widgets;
pub mod window;
pub mod words;

pub use data_dir::DataDir;
pub use error::{Error, Result};
pub use frame_times::FrameTimes;
pub use json::print_json;
pub use pixel_pass::{PIXELS_PER_UNIT, Picture, SceneView, import_textures_as_pixel_art};
pub use text::Language;
pub use ticks::Ticks;
pub use window::{WindowOptions, WindowSize};
