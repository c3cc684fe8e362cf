//! The way to a hosted game: who can reach it, through which relay, and under what name.

use super::{OnlineMode, Opening, named, player_name};
use crate::{
    engine::{
        platform::IS_BROWSER,
        settings::{RelaySetting, Settings, WebPage},
    },
    ui::{
        prelude::*,
        screens::{text_entry::*, title_menu, title_menu::TitleMenu},
    },
};
use net::Relays;
use user_text::Limit;

const RELAY: Question = Question {
    texts: ["menu-relay", "hint-confirm", "relay-about"],
    limit: Limit::new("a relay's address", RelaySetting::LONGEST),
    style: Style::Plain,
};

const WEB_PAGE: Question = Question {
    texts: ["menu-web-page", "hint-confirm", "web-page-about"],
    limit: Limit::new("a web page's address", WebPage::LONGEST),
    style: Style::Plain,
};

/// A browser cannot host.
pub fn unless_in_a_browser(rows: impl IntoIterator<Item = Choice>) -> impl Iterator<Item = Choice> {
    rows.into_iter().filter(|_| !IS_BROWSER)
}

/// Who can reach a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// It contacts no outside service, and is listed on the LAN.
    ThisNetwork,
    Internet,
}

pub fn menu(mode: &'static OnlineMode, password: Option<String>) -> Next {
    let to = |id, reach| {
        let password = password.clone();
        Choice::new(id, move || {
            let password = password.clone();
            named(move || host(mode, reach, password.clone()))
        })
    };
    let relay = |id: &str, it: &Painter| match it.settings.relay.relay() {
        Some(own) => it.text.with(&format!("{id}-own"), [("name", own.to_string().into())]),
        None => it.text.get(&format!("{id}-about")),
    };

    title_menu::open(
        "menu-host",
        [
            to("menu-this-network", Reach::ThisNetwork),
            to("menu-internet", Reach::Internet).about(move |it| relay("menu-internet", it)),
            Choice::new("menu-relay", || {
                ask(RELAY, "relay-bad", |typed, settings| {
                    RelaySetting::new(typed).map(|relay| settings.relay = relay).is_ok()
                })
            })
            .about(move |it| relay("menu-relay", it)),
            Choice::new("menu-public-relays", || {
                Next::at_once(|cx| {
                    cx.profile.settings.relay = RelaySetting::default();
                    Next::tell(|menu: &mut TitleMenu, _| {
                        menu.choices.menu.selected = 1;
                        None
                    })
                })
            }),
            Choice::new("menu-web-page", || {
                ask(WEB_PAGE, "web-page-bad", |typed, settings| {
                    WebPage::new(typed).map(|page| settings.web_page = page).is_some()
                })
            })
            .about(|it| match it.settings.web_page.address() {
                Some(own) => it.text.with("menu-web-page-own", [("name", own.into())]),
                None => it.text.get("menu-web-page-about"),
            }),
        ],
    )
}

/// Asks again, with the note `refusal`, until `set` takes what is typed.
fn ask(question: Question, refusal: &'static str, set: fn(&str, &mut Settings) -> bool) -> Next {
    Next::push(TextEntry::new(question, move |typed, cx| {
        if set(&typed, &mut cx.profile.settings) {
            return Next::back();
        }
        let [heading, button, _] = question.texts;
        let again = Question { texts: [heading, button, refusal], ..question };
        Next::leave().then(ask(again, refusal, set))
    }))
}

pub fn host(mode: &'static OnlineMode, reach: Reach, password: Option<String>) -> Next {
    Next::run(move |cx| {
        let (options, folders) = (&cx.modes.online.options, cx.profile.folders.clone());
        let relays = match reach {
            Reach::ThisNetwork => Relays::None,
            _ if options.is_on_loopback() => Relays::None,
            Reach::Internet => {
                cx.profile.settings.relay.relay().map_or(Relays::Public, Relays::Own)
            }
        };
        Ok((mode.host)(Opening {
            name: player_name(cx),
            password,
            bind: options.bind,
            relays,
            folders,
        }))
    })
}
