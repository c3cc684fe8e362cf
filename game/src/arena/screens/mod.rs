//! Arena's screens, and the games behind them. A screen holds its game, so leaving Arena's screens,
//! in whatever way, leaves the game.

pub mod battle;
pub mod join;
pub mod lobby;
mod people;
pub mod results;
pub mod rules_pages;
pub mod trading;

use super::{assets::load_tuning, joining::Joining, options::*, prelude::*};
use crate::{
    engine::{profile::Profile, settings::Name},
    ui::{
        mode::Mode,
        screen::PlayOptions,
        screens::{text_entry::*, title_menu::TitleMenu},
    },
};
use lobby::Lobby;
use net::Invite;
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

pub const LOBBY_MUSIC: &str = data_file!("data/music/arena_lobby.ogg");
const NAME: Question = Question {
    texts: ["menu-name", "hint-confirm", "name-about"],
    limit: user_text::NAME,
    style: Style::Plain,
};
const NEW_PASSWORD: Question = Question {
    texts: ["password", "menu-host", "menu-host-locked-about"],
    limit: user_text::PASSWORD,
    style: Style::Secret,
};

pub type Game = Rc<RefCell<Session>>;

pub struct ArenaMode {
    /// The command line's.
    seed: Option<Seed>,
    online: OnlineOptions,
    /// The lobby's choices, from one game to the next.
    pub terms: Terms,
    pub game: Weak<RefCell<Session>>,
    /// The last one given, for trying that invite again.
    password: Option<(Invite, String)>,
    matches_begun: u32,
}

impl ArenaMode {
    pub fn new(options: ArenaOptions, online: OnlineOptions) -> Self {
        let (terms, seed) = (Terms::new(&options), options.seed);
        Self { seed, online, terms, game: Weak::new(), password: None, matches_begun: 0 }
    }

    fn begin(&mut self, session: Session) -> Game {
        let game = Rc::new(RefCell::new(session));
        self.game = Rc::downgrade(&game);
        game
    }

    fn player_name(&self, profile: &Profile) -> String {
        self.online.name.clone().unwrap_or_else(|| profile.settings.name.to_string())
    }
}

impl Mode for ArenaMode {
    fn name(&self) -> &'static str {
        "arena"
    }

    fn menu(&self) -> Next {
        let lock = || {
            Next::push(TextEntry::new(NEW_PASSWORD, |password, _| {
                Next::leave().then(host(Some(password)))
            }))
        };
        let rename = |name: String, cx: &mut Context| {
            cx.profile.settings.name = Name::new(&name).unwrap_or(cx.profile.settings.name);
            Next::back()
        };
        let name =
            |it: &Painter| names::about(it.text, "menu-name-about", &it.settings.name.to_string());
        Next::overlay(TitleMenu(Choices::new([
            Choice::new("menu-against-bots", || Lobby::open(None)),
            Choice::new("menu-host", || host(None)),
            Choice::new("menu-host-locked", lock),
            Choice::new("menu-join", || join::open(None, false)),
            Choice::new("menu-name", move || Next::push(TextEntry::new(NAME, rename))).about(name),
            Choice::new("menu-arena-rules", || Next::push(rules_pages::RulesPages::default())),
        ])))
    }

    fn start(&self, play: PlayOptions) -> Next {
        match &self.online.invite {
            Some(invite) => dial(invite.clone(), self.online.password.clone(), |_| {}),
            None if play.is_unattended() => battle::open(None),
            None => Lobby::open(None),
        }
    }

    /// An online game goes on under the screens that do not tick it.
    fn end_tick(&mut self, profile: &mut Profile) {
        if let Some(game) = self.game.upgrade() {
            game.borrow_mut().end_tick(&mut profile.writer.notices);
        }
    }
}

/// Opens a screen in the place of this one. An online game is handed on.
pub fn in_place(open: impl FnOnce(Option<Game>) -> Next + 'static) -> Next {
    Next::run(|cx| {
        let game = cx.modes.get::<ArenaMode>().game.upgrade().filter(|it| !it.borrow().is_local());
        Ok(Next::leave().then(open(game)))
    })
}

fn enter_lobby(session: Session, cx: &mut Context) -> Result<Next, Notice> {
    Ok(Lobby::open(Some(cx.modes.get::<ArenaMode>().begin(session))))
}

pub fn host(password: Option<String>) -> Next {
    Next::run(|cx| {
        let (mode, folders) = (cx.modes.get::<ArenaMode>(), cx.profile.folders.clone());
        let (terms, name, bind) =
            (mode.terms.clone(), mode.player_name(cx.profile), mode.online.bind);
        let host = async move |assets: Assets| {
            let tuning = load_tuning(&assets.data)?;
            Ok(Session::host((&tuning, &terms), (name, password), bind, folders.as_ref())?)
        };
        Ok(Next::load(host, enter_lobby))
    })
}

/// Without a password `given`, with the last, if that was for this invite too.
pub fn dial(invite: Invite, given: Option<String>, prepare: fn(&mut Joining)) -> Next {
    Next::run(move |cx| {
        let (mode, folders) = (cx.modes.get::<ArenaMode>(), cx.profile.folders.clone());
        let last = mode.password.take().filter(|(last, _)| *last == invite);
        mode.password = given.map(|password| (invite.clone(), password)).or(last);
        let (name, password) = (mode.player_name(cx.profile), mode.password.clone().map(|it| it.1));
        let join = async move |_| {
            let mut joining = Joining::new(invite, name, folders.as_ref());
            prepare(&mut joining);
            Ok(Session::join(joining, password))
        };
        Ok(Next::load(join, enter_lobby))
    })
}

/// The way out of a game that has failed.
fn way_out(session: &Session, follows_play: bool) -> Option<Next> {
    let Stage::Ended(failure) = session.client.stage() else { return None };
    Some(Next::leave().then(join::open(Some((failure, session.dialled().cloned())), follows_play)))
}
