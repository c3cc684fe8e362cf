//! x

pub mod autotiling;
pub mod campaign;
pub mod check;
pub mod fields;
pub mod ground;
pub mod pieces;
pub mod problem;
pub mod room_scene;
