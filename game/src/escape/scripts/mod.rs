//! x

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
pub mod weapon;
