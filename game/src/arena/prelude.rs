//! What most of Arena needs from its own files, its crates, `ui` and `engine`.

pub use super::{
    assets::{ArenaAssets, ArenaSound},
    names::{self, Names},
    pixels::*,
    session::{Ending, Session},
    sheets::{self, Sign},
    terms::Terms,
};
pub use crate::ui::prelude::*;
// The rules have these two names too. Theirs are written `rules::Point` and so on.
pub use crate::ui::prelude::{Layout, Point};
pub use arena_netcode::{Command, News, Person, Request, Stage};
pub use arena_rules::{self as rules, *};
