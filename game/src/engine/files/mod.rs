//! x

pub mod data_dir;
pub mod leftovers;
pub mod unpacking;
