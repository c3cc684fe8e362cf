//! What a screen of the Descent needs.

pub use super::DescentMode;
pub use crate::{
    engine::{clock, profile::Profile},
    escape::{
        descent::{
            lessons::Lesson,
            replay::{End, Recording, TuningFile},
            run::{FloorView, Mark, Move, Square, Stage},
        },
        profile::journal::{Badge, Journal},
        rules::prelude::*,
        sheets::descent::*,
        view::descent::{Presenter, Scenery, Target, words},
    },
    ui::{
        mode::{AnyReplay, SavedGame},
        prelude::*,
    },
};
pub use strum::VariantArray;

pub type Replay = crate::escape::replay::Replay<Recording>;
