//! What a screen of Escape needs.

pub use super::{
    EscapeMode,
    start::{Dealt, Start},
};
pub use crate::{
    engine::{clock, profile::Profile},
    escape::{
        pack::{Manifest, Pack},
        profile::{
            daily::{Dailies, Score},
            journal::{Badge, Journal},
            medals::*,
            records::*,
            saves::WayToPlay,
        },
        replay::*,
        run::prelude::*,
        view::Presenter,
    },
    ui::{
        mode::{AnyReplay, SavedGame},
        prelude::*,
    },
};
