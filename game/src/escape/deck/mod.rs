//! x

pub mod cards;
pub mod content;
pub mod tuning;
