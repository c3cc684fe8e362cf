//! Duel's online screens. The lobby holds the game, and the others lie on top of it.

pub mod combat;
pub mod lobby;

use super::terms;
use crate::{
    duel::{online::OnlineSession, prelude::*},
    engine::input::Scope,
    ui::{
        mode::OnlineMode,
        online::{hosting, join, rename},
        screens::title_menu,
    },
};
use std::{cell::RefCell, rc::Rc};

pub type Game = Rc<RefCell<OnlineSession>>;

pub static ONLINE: OnlineMode = OnlineMode {
    game: online::Game::Duel,
    music: SELECTION_MUSIC,
    scope: Scope::Duel,
    card: |painter, area, lines| terms::card(painter, area, lines, None),
    host: |opening| lobby::open(|roster| OnlineSession::host(roster, opening)),
    join: |joining, call| lobby::open(|roster| Ok(OnlineSession::join(roster, joining, call))),
};

pub fn menu() -> Next {
    title_menu::open(
        "menu-online",
        hosting::unless_in_a_browser([Choice::new("menu-host", || hosting::menu(&ONLINE, None))])
            .chain([join::choice(&ONLINE), rename()]),
    )
}
