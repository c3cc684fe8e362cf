//! x

pub mod archive;
pub mod records;
pub mod saves;
