//! The scripts of a level's nodes: one file for each thing, and the level, the hero and the ways
//! that sprites move.

pub mod bomb;
pub mod chest;
pub mod cracked_wall;
pub mod crates;
pub mod descent;
pub mod door;
pub mod enemy;
pub mod flask;
pub mod flipbook;
pub mod gate;
pub mod guard;
pub mod keg;
pub mod key;
pub mod level;
pub mod lever;
pub mod locked_gate;
pub mod plate;
pub mod player;
pub mod portal;
pub mod prelude;
pub mod sign;
mod slide;
pub mod spikes;
pub mod weapon;
