//! What every mode stands on: the engine, the window, drawing, input, sound, text and files.

pub mod audio;
mod batches;
mod brush_settings;
pub mod clipboard;
mod data_dir;
mod data_io;
pub mod display;
mod error;
pub mod font;
mod frame_times;
pub mod host;
pub mod input;
mod json;
mod own_music;
pub mod painter;
pub mod palette;
mod pixel_pass;
mod programs;
pub mod scene_file;
pub mod script;
pub mod settings;
pub mod sheet;
mod stock_renderer;
pub mod storage;
pub mod text;
mod ticks;
pub mod typing;
mod unpacking;
pub mod widgets;
pub mod window;
pub mod words;

pub use data_dir::{DataDir, is_scene, paths_in, scenes_in};
pub use display::WindowSize;
pub use error::{Error, Result};
pub use frame_times::FrameTimes;
pub use json::print_json;
pub use pixel_pass::{
    PIXELS_PER_UNIT, Picture, SceneView, blank_texture, import_textures_as_pixel_art, to_world,
};
pub use text::Language;
pub use ticks::Ticks;
pub use window::WindowOptions;
