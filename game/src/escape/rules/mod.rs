//! x

pub mod board;
pub mod difficulty;
pub mod event;
pub mod grid;
pub mod hero;
pub mod room;
pub mod theme;
pub mod turn;
pub mod view;
