//! The screens that lead into an online game of any mode. One invite serves for all: a server of
//! another mode says so, and that mode then dials it.

pub mod hosting;
pub mod join;

use super::{mode::OnlineMode, prelude::*, screens::text_entry::*};
use crate::engine::{
    online::{joining::Joining, opening::Opening},
    settings::Name,
};
use net::Invite;

const NAME: Question = Question {
    texts: ["menu-name", "hint-confirm", "name-about"],
    limit: user_text::NAME,
    style: Style::Plain,
};
pub const NEW_PASSWORD: Question = Question {
    texts: ["password", "menu-host", "menu-host-locked-about"],
    limit: user_text::PASSWORD,
    style: Style::Secret,
};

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

pub fn player_name(cx: &Context) -> String {
    cx.modes.online.options.name.clone().unwrap_or_else(|| cx.profile.settings.name.to_string())
}

/// The row of a menu that changes the player's name.
pub fn rename() -> Choice {
    let rename = |name: String, cx: &mut Context| {
        cx.profile.settings.name = Name::new(&name).unwrap_or(cx.profile.settings.name);
        Next::back()
    };
    let name = |it: &Painter| {
        it.text.with("menu-name-about", [("name", it.settings.name.to_string().into())])
    };
    Choice::new("menu-name", move || Next::push(TextEntry::new(NAME, rename))).about(name)
}

/// Asks a newcomer's name first, once.
pub fn named(go_on: impl Fn() -> Next + 'static) -> Next {
    Next::at_once(|cx| {
        let state = &mut cx.modes.online;
        let has_one = state.options.name.is_some() || cx.profile.settings.name != Name::default();
        if std::mem::replace(&mut state.is_named, true) || has_one || cx.options.is_unattended() {
            return go_on();
        }
        Next::push(TextEntry::new(
            Question { texts: ["name-question", "hint-confirm", "name-about"], ..NAME },
            move |name, cx| {
                cx.profile.settings.name = Name::new(&name).unwrap_or_default();
                Next::leave().then(go_on())
            },
        ))
    })
}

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
