//! What the lobby of every mode has.

use crate::{engine::settings::Settings, ui::prelude::*};
use net::Invite;

/// The way out of a lobby. A host with guests must press Back twice.
#[derive(Default)]
pub struct Leaving {
    pub has_asked_once: bool,
}

impl Leaving {
    pub fn leaves(&mut self, has_guests: bool, cx: &mut Context) -> bool {
        let is_back = cx.goes_back();
        if is_back && (self.has_asked_once || !has_guests) {
            return true;
        }
        self.has_asked_once = is_back || self.has_asked_once && cx.gesture.menu.is_none();
        false
    }
}

/// The row that shows the invite, and copies it.
#[derive(Default)]
pub struct InviteRow {
    /// The invite that was last copied, and whether it reached the clipboard.
    copied: Option<(Invite, bool)>,
}

impl InviteRow {
    pub fn copy(&mut self, invite: Option<Invite>, settings: &Settings) {
        self.copied =
            invite.map(|invite| (invite.clone(), web_link::copy_invite(&invite, settings)));
    }

    /// An invite that has been renewed is yet to be copied.
    pub fn value(&self, invite: Option<Invite>, text: &Text) -> String {
        match (invite, &self.copied) {
            (Some(invite), Some((copied, has_arrived))) if invite == *copied => {
                text.get(if *has_arrived { "clipboard-copied" } else { "clipboard-missing" })
            }
            (invite, _) => invite.map(|it| it.place().into()).unwrap_or_default(),
        }
    }
}
