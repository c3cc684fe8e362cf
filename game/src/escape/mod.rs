//! Escape, the main game: open chests, find the keys and leave before the clock runs out.
//!
//! Each thing's rules are in its file in `scripts`. `level` reads a scene, `deal` fills its chests,
//! `run` strings the levels together, `replay` writes them down, and `view` turns what happens into
//! pictures and sound.

pub mod authoring;
pub mod bot;
pub mod deal;
pub mod deck;
pub mod descent;
pub mod level;
pub mod pack;
pub mod profile;
pub mod replay;
pub mod rules;
pub mod run;
pub mod screens;
pub mod scripts;
pub mod sheets;
pub mod solver;
#[cfg(test)]
pub mod tests;
pub mod view;
