//! The scripts of a level's nodes: one file for each thing, and the level, the hero and a sprite's loop.

pub mod bomb;
pub mod chest;
pub mod door;
pub mod enemy;
pub mod flask;
pub mod flipbook;
pub mod key;
pub mod level;
pub mod player;
pub mod prelude;
pub mod spikes;
pub mod weapon;
