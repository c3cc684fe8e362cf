//! What stands between the game and Fyrox: the runtime, the window, drawing, input, sound and files.

pub mod assets;
pub mod audio;
pub mod error;
pub mod files;
pub mod input;
pub mod json;
pub mod render;
pub mod runtime;
pub mod settings;
pub mod storage;
pub mod text;
pub mod ticks;
pub mod window;

pub use assets::textures::blank_texture;
pub use audio::Cue;
pub use error::{Error, Result};
pub use files::data_dir::{DataDir, is_named, is_scene, paths_in, scenes_in};
pub use json::print_json;
pub use render::{
    picture::{PIXELS_PER_UNIT, Picture, SceneView, to_world},
    sheet::Icon,
};
pub use runtime::Runtime;
pub use text::Language;
pub use ticks::Ticks;
