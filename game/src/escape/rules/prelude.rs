//! What most of Escape needs from `rules`, `deck`, `engine` and the libraries.

pub use super::{
    board::Board,
    command::Command,
    descent::*,
    event::*,
    feedback::*,
    grid::*,
    hero::*,
    link::Link,
    placed::Placed,
    problem::*,
    room::{Place, Room},
    theme::*,
    thing::{Kind, Layer, Placement, Still, Thing},
    turn::Turn,
    view::*,
};
pub use crate::{
    engine::prelude::*,
    escape::{
        deck::{
            cards::*, content::*, descent::*, difficulty::Difficulty, doses::*, facts::Facts,
            prefabs::Prefabs, tuning::*,
        },
        sheets::{self, Animation},
    },
};
pub use serde::{Deserialize, Serialize};
pub use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};
pub use strum::IntoEnumIterator;
