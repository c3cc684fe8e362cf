//! Arena's screens.

mod battle;
mod join;
mod lobby;
mod pack;
mod placing;
mod preview;
mod results;
mod room;
mod rows;
pub mod rules_pages;
mod shop;
mod steward;
mod trading;

use super::{
    routes::Route,
    text_entry::{Question, Style},
};
use crate::arena::{Ending, Session};
use arena_netcode::{Failure, Stage};
pub use battle::Battle;
pub use join::Join;
pub use lobby::Lobby;
use net::Invite;
pub use results::Results;
use std::rc::Rc;
pub use steward::Steward;

pub const NAME: Question = Question {
    texts: ["menu-name", "hint-confirm", "name-about"],
    limit: user_text::NAME,
    style: Style::Plain,
};
pub const NEW_PASSWORD: Question = Question {
    texts: ["password", "menu-host", "menu-host-locked-about"],
    limit: user_text::PASSWORD,
    style: Style::Secret,
};

/// Where a screen of Arena asks to go.
#[derive(Clone, Debug)]
pub enum Way {
    Lobby,
    Battle,
    Results(Rc<Ending>),
    /// With a password, or none.
    Host(Option<String>),
    /// With how the last game failed, and what was dialled for it.
    Join(Option<(Failure, Option<Invite>)>),
    Dial(Invite, Option<String>),
    /// Dials a game that was announced on the LAN.
    Pick(Invite),
    /// Dials, and takes whichever server answers.
    Trust(Invite),
}

/// The way out of a game that has failed.
fn way_out(session: &Session) -> Option<Route> {
    let Stage::Ended(failure) = session.client.stage() else { return None };
    Some(Route::Arena(Way::Join(Some((failure, session.dialled().cloned())))))
}
