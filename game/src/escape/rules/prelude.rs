//! What most of Escape needs from `rules`, `deck` and `engine`.

pub use super::{
    board::Board,
    event::*,
    feedback::*,
    grid::*,
    hero::*,
    placed::Placed,
    problem::*,
    room::Room,
    theme::*,
    thing::{Kind, Layer, Placement, Thing},
    turn::Turn,
    view::*,
};
pub use crate::{
    engine::prelude::*,
    escape::{
        deck::{
            cards::*, content::*, difficulty::Difficulty, doses::*, facts::Facts, prefabs::Prefabs,
            tuning::*,
        },
        sheets::{self, Animation},
    },
};
