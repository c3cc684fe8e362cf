//! The prelude of `level`, and what a run is made of.

pub use super::{Run, RunOptions, course::Course, daily::*, leg::*};
pub use crate::escape::level::prelude::*;
