//! The screens that lead into an online game of any mode. One invite serves for all: a server of
//! another mode says so, and that mode then dials it.

pub mod hosting;
pub mod join;
mod lobby;
mod name;

use super::{mode::OnlineMode, prelude::*, screens::text_entry::*};
use crate::engine::online::{joining::Joining, opening::Opening};
pub use lobby::{InviteRow, Leaving};
pub use name::{named, player_name, rename};
use net::Invite;

pub const NEW_PASSWORD: Question = Question {
    texts: ["password", "menu-host", "menu-host-locked-about"],
    limit: user_text::PASSWORD,
    style: Style::Secret,
};

/// Without a password `given`, with the last, if that was for this invite too.
pub fn dial(
    mode: &'static OnlineMode,
    invite: Invite,
    given: Option<String>,
    prepare: fn(&mut Joining),
) -> Next {
    call(mode, invite, given, prepare, false)
}

fn call(
    mode: &'static OnlineMode,
    invite: Invite,
    given: Option<String>,
    prepare: fn(&mut Joining),
    is_redirected: bool,
) -> Next {
    Next::run(move |cx| {
        let (name, folders, state) =
            (player_name(cx), cx.profile.folders.clone(), &mut cx.modes.online);
        let last = state.password.take().filter(|(last, _)| *last == invite);
        state.password = given.map(|password| (invite.clone(), password)).or(last);
        state.is_redirected = is_redirected;
        let (password, watches) = (state.password.clone().map(|it| it.1), state.options.watches);
        let read = async move |_| {
            let mut joining = Joining::new(invite, name, mode.game, folders.as_ref());
            joining.watches = watches;
            prepare(&mut joining);
            Ok((joining.call(password), joining))
        };
        Ok(Next::load(read, |(call, joining), _| Ok((mode.join)(joining, call))))
    })
}
