//! What most of Duel needs from its own files, its rules, `ui` and `engine`.

pub use super::{assets::*, look::Look, options::DuelOptions, recording::Recording};
pub use crate::ui::prelude::*;
pub use duel_rules::*;
