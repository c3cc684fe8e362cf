//! The scripts of Duel's scenes.

pub mod fighter_sprite;
pub mod scenery;
pub mod stage_scene;
