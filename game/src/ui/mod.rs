//! x

pub mod paint;
