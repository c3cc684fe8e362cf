//! What a screen of Escape needs.

pub use super::{
    EscapeMode,
    start::{Dealt, Start},
};
pub use crate::{
    engine::{clock, profile::Profile},
    escape::{
        profile::{records::*, saves::WayToPlay},
        replay::*,
        run::prelude::*,
        view::Presenter,
    },
    ui::{mode::AnyReplay, prelude::*},
};
