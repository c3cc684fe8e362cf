//! x

pub mod brush_settings;
pub mod data_io;
pub mod scene_file;
pub mod textures;
