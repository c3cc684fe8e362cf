//! Arena's screens, and the games behind them. A screen holds its game, so leaving Arena's screens,
//! in whatever way, leaves the game.

pub mod battle;
pub mod host_panel;
pub mod hosting;
pub mod join;
pub mod lobby;
mod people;
pub mod records;
mod replay_card;
pub mod results;
pub mod rules_pages;
pub mod spectating;
pub mod trading;
pub mod viewer;

use super::{
    joining::Joining, keeper::Keeper, options::*, prelude::*, records::keep,
    remembered::Remembered, replay::Replay,
};
use crate::{
    engine::{
        profile::Profile,
        settings::Name,
        storage::{self, Folders},
    },
    ui::{
        mode::{Mode, ReplayReader, TitleEntry},
        screen::PlayOptions,
        screens::{text_entry::*, title_menu::TitleMenu},
    },
};
use lobby::Lobby;
use net::Invite;
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
    sync::mpsc::{self, Receiver, Sender},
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
    /// Where the terms are remembered, and what is there. None if that file is to be left alone.
    memory: Option<(PathBuf, Remembered)>,
    troubles: Vec<Notice>,
    /// The player has been asked for a name.
    is_named: bool,
    /// From sessions, which may end at any time, until they are written.
    replays: (Sender<Replay>, Receiver<Replay>),
}

impl ArenaMode {
    /// The terms that were set last count unless the command line sets any.
    pub fn new(options: ArenaOptions, online: OnlineOptions, folders: Option<&Folders>) -> Self {
        let path = folders.map(Folders::lobby).filter(|_| options == ArenaOptions::default());
        let mut troubles = Vec::new();
        let stored =
            path.as_deref().and_then(|path| storage::load::<Remembered>(path, &mut troubles));
        let terms = stored.map_or_else(|| Terms::new(&options), |it| it.terms());
        let memory =
            path.filter(|_| troubles.is_empty()).map(|path| (path, Remembered::of(&terms)));
        Self {
            seed: options.seed,
            online,
            terms,
            game: Weak::new(),
            password: None,
            matches_begun: 0,
            memory,
            troubles,
            is_named: false,
            replays: mpsc::channel(),
        }
    }

    /// They are the player's own, for this game and the next.
    fn set_terms(&mut self, terms: &Terms, profile: &mut Profile) {
        self.terms = terms.clone();
        if let Some((path, stored)) = &mut self.memory
            && *stored != Remembered::of(terms)
        {
            *stored = Remembered::of(terms);
            profile.writer.write(path.clone(), stored.clone());
        }
    }

    fn write_replays(&self, profile: &mut Profile) {
        for replay in self.replays.1.try_iter() {
            if let Some(folders) = profile.folders.clone() {
                profile
                    .writer
                    .order(replay.file_name(), move |notices| keep(&replay, &folders, notices));
            }
        }
    }

    fn player_name(&self, profile: &Profile) -> String {
        self.online.name.clone().unwrap_or_else(|| profile.settings.name.to_string())
    }
}

fn menu() -> Next {
    let lock = || {
        Next::push(TextEntry::new(NEW_PASSWORD, |password, _| {
            Next::leave().then(hosting::menu(Some(password)))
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
        Choice::new("menu-host", || hosting::menu(None)),
        Choice::new("menu-host-locked", lock),
        Choice::new("menu-join", || named(|| join::open(None, false))),
        Choice::new("menu-name", move || Next::push(TextEntry::new(NAME, rename))).about(name),
        Choice::new("menu-records", records::open).about(|it| it.text.get("menu-matches-about")),
        Choice::new("menu-arena-rules", || Next::push(rules_pages::RulesPages::default())),
    ])))
}

impl Mode for ArenaMode {
    fn name(&self) -> &'static str {
        "arena"
    }

    fn title_entries(&self) -> Vec<TitleEntry> {
        vec![TitleEntry::pictured(4, "menu-arena", menu)]
    }

    fn start(&self, play: PlayOptions) -> Next {
        match &self.online.invite {
            Some(invite) => {
                let (invite, password) = (invite.clone(), self.online.password.clone());
                named(move || dial(invite.clone(), password.clone(), |_| {}))
            }
            None if play.is_unattended() => battle::open(None),
            None => Lobby::open(None),
        }
    }

    /// An online game goes on under the screens that do not tick it.
    fn end_tick(&mut self, profile: &mut Profile) {
        profile.writer.notices.append(&mut self.troubles);
        if let Some(game) = self.game.upgrade() {
            game.borrow_mut().end_tick(&mut profile.writer.notices);
        }
        self.write_replays(profile);
    }

    fn close(&mut self, profile: &mut Profile) {
        self.game.upgrade().into_iter().for_each(|game| game.borrow_mut().keep(true));
        self.write_replays(profile);
    }

    fn replay_reader(&self) -> Option<ReplayReader> {
        Some(|path, _| Box::pin(async { replay_card::read(path) }))
    }
}

/// A card with room for so many `lines`, under a picture of `teams` round a fire.
fn campfire_card(
    painter: &mut Painter,
    area: Area,
    lines: i32,
    teams: impl IntoIterator<Item = Team>,
) -> PictureCard {
    let card = PictureCard::scenic(painter, area, lines, (sheets::BACKDROP, point(112, 276)));
    for (team, (x, y)) in teams.into_iter().zip([(-86, 32), (4, 20), (36, 34), (68, 24)]) {
        painter.icon(sheets::player(team, 0), card.picture.translate(point(x, y)));
    }
    card
}

/// Opens a screen in the place of this one. An online game is handed on.
pub fn in_place(open: impl FnOnce(Option<Game>) -> Next + 'static) -> Next {
    Next::run(|cx| {
        let game = cx.modes.get::<ArenaMode>().game.upgrade().filter(|it| !it.borrow().is_local());
        Ok(Next::leave().then(open(game)))
    })
}

/// What a bot plays in the player's place is not kept.
fn begin(mut session: Session, cx: &mut Context) -> Game {
    let mode = cx.modes.get::<ArenaMode>();
    session.keeper = (!cx.options.is_unattended()).then(|| Keeper::new(mode.replays.0.clone()));
    let game = Rc::new(RefCell::new(session));
    mode.game = Rc::downgrade(&game);
    game
}

fn enter_lobby(session: Session, cx: &mut Context) -> Result<Next, Notice> {
    Ok(Lobby::open(Some(begin(session, cx))))
}

/// Asks a newcomer's name first, once.
fn named(go_on: impl Fn() -> Next + 'static) -> Next {
    Next::at_once(|cx| {
        let mode = cx.modes.get::<ArenaMode>();
        let has_one = mode.online.name.is_some() || cx.profile.settings.name != Name::default();
        if std::mem::replace(&mut mode.is_named, true) || has_one || cx.options.is_unattended() {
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
pub fn dial(invite: Invite, given: Option<String>, prepare: fn(&mut Joining)) -> Next {
    Next::run(move |cx| {
        let (mode, folders) = (cx.modes.get::<ArenaMode>(), cx.profile.folders.clone());
        let last = mode.password.take().filter(|(last, _)| *last == invite);
        mode.password = given.map(|password| (invite.clone(), password)).or(last);
        let (name, password) = (mode.player_name(cx.profile), mode.password.clone().map(|it| it.1));
        let watches = mode.online.watches;
        let join = async move |_| {
            let mut joining = Joining::new(invite, name, folders.as_ref());
            joining.watches = watches;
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
