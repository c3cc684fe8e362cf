//! The name that others know the player by.

use crate::{
    engine::settings::Name,
    ui::{prelude::*, screens::text_entry::*},
};

const NAME: Question = Question {
    texts: ["menu-name", "hint-confirm", "name-about"],
    limit: user_text::NAME,
    style: Style::Plain,
};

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
