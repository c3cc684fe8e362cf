//! x

pub mod motion;
pub mod painter;
pub mod widgets;
pub mod words;
