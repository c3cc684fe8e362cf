//! The prelude of `rules`, and what a level is made of.

pub use super::{
    campaign::{Campaign, FIRST_LEVEL, LevelFile},
    check::LevelCheck,
    routes::Routes,
};
pub use crate::escape::{
    deal::{self, Deal, Plan},
    rules::prelude::*,
    scripts::{
        level::{Attempt, Level},
        player::Player,
    },
};
