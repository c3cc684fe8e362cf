//! What stands between the game and Fyrox: the runtime, the window, drawing, input, sound and files.
//! Only this folder touches the disk, starts a thread or reads the wall clock.

pub mod assets;
pub mod audio;
pub mod clock;
pub mod error;
pub mod files;
pub mod geometry;
pub mod input;
pub mod json;
pub mod notice;
pub mod online;
pub mod panics;
pub mod platform;
pub mod prelude;
pub mod profile;
pub mod programs;
pub mod render;
pub mod runtime;
pub mod script;
pub mod settings;
pub mod storage;
pub mod task;
#[cfg(test)]
pub mod testing;
pub mod text;
pub mod transfer;
pub mod window;
