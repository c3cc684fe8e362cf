//! The way to a hosted game: who can reach it, through which relay, and under what name.

use super::{ArenaMode, Question, Style, TextEntry, enter_lobby, named};
use crate::{
    arena::{assets::load_tuning, prelude::*, session::Opening},
    engine::settings::RelaySetting,
    ui::screens::title_menu::TitleMenu,
};
use net::Relays;
use user_text::Limit;

const RELAY: Question = Question {
    texts: ["menu-relay", "hint-confirm", "relay-about"],
    limit: Limit::new("a relay's address", RelaySetting::LONGEST),
    style: Style::Plain,
};

/// Who can reach a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// It contacts no outside service, and is listed on the LAN.
    ThisNetwork,
    Internet,
}

pub fn menu(password: Option<String>) -> Next {
    let to = |id, reach| {
        let password = password.clone();
        Choice::new(id, move || {
            let password = password.clone();
            named(move || host(reach, password.clone()))
        })
    };
    let relay = |id: &str, it: &Painter| match it.settings.relay.relay() {
        Some(own) => names::about(it.text, &format!("{id}-own"), &own.to_string()),
        None => it.text.get(&format!("{id}-about")),
    };

    Next::overlay(TitleMenu(Choices::new([
        to("menu-this-network", Reach::ThisNetwork),
        to("menu-internet", Reach::Internet).about(move |it| relay("menu-internet", it)),
        Choice::new("menu-relay", || ask_for_a_relay(RELAY))
            .about(move |it| relay("menu-relay", it)),
        Choice::new("menu-public-relays", || {
            Next::at_once(|cx| {
                cx.profile.settings.relay = RelaySetting::default();
                Next::tell(|menu: &mut TitleMenu, _| {
                    menu.0.menu.selected = 1;
                    None
                })
            })
        }),
    ])))
}

fn ask_for_a_relay(question: Question) -> Next {
    Next::push(TextEntry::new(question, |typed, cx| match RelaySetting::new(&typed) {
        Ok(relay) => {
            cx.profile.settings.relay = relay;
            Next::back()
        }
        Err(_) => Next::leave().then(ask_for_a_relay(Question {
            texts: ["menu-relay", "hint-confirm", "relay-bad"],
            ..RELAY
        })),
    }))
}

pub fn host(reach: Reach, password: Option<String>) -> Next {
    Next::run(move |cx| {
        let (mode, folders) = (cx.modes.get::<ArenaMode>(), cx.profile.folders.clone());
        let relays = match reach {
            Reach::ThisNetwork => Relays::None,
            _ if mode.online.is_on_loopback() => Relays::None,
            Reach::Internet => {
                cx.profile.settings.relay.relay().map_or(Relays::Public, Relays::Own)
            }
        };
        let (terms, name) = (mode.terms.clone(), mode.player_name(cx.profile));
        let opening = Opening { name, password, bind: mode.online.bind, relays };
        let host = async move |assets: Assets| {
            Ok(Session::host((&load_tuning(&assets.data)?, &terms), opening, folders.as_ref())?)
        };
        Ok(Next::load(host, enter_lobby))
    })
}
