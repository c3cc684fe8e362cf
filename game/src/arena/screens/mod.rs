//! Arena's screens, and the games behind them. A screen holds its game, so leaving Arena's screens,
//! in whatever way, leaves the game.

pub mod battle;
pub mod host_panel;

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
    assets::load_tuning, options::ArenaOptions, prelude::*, records::keep, remembered::Remembered,
    replay::Replay, replay_saver::ReplaySaver,
};
use crate::{
    engine::{
        input::Scope,
        online::OnlineOptions,
        profile::Profile,
        storage::{self, Folders},
    },
    ui::{
        mode::{Mode, OnlineMode, ReplayReader, TitleEntry},
        online::{NEW_PASSWORD, dial, hosting, join, named, rename},
        screen::PlayOptions,
        screens::{text_entry::*, title_menu},
    },
};
use lobby::Lobby;

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
    sync::mpsc::{self, Receiver, Sender},
};

pub const LOBBY_MUSIC: &str = data_file!("data/music/arena_lobby.ogg");
pub static ONLINE: OnlineMode = OnlineMode {
    game: online::Game::Arena,
    music: LOBBY_MUSIC,
    scope: Scope::Arena,
    card: |painter, area, lines| campfire_card(painter, area, lines, Team::ALL),
    host: |opening| {
        Next::run(|cx| {
            let terms = cx.modes.get::<ArenaMode>().terms.clone();
            let host = async move |assets: Assets| {
                Session::host((&load_tuning(&assets.data)?, &terms), opening)
            };
            Ok(Next::load(host, enter_lobby))
        })
    },
    join: |joining, call| Next::run(|cx| enter_lobby(Session::join(joining, call), cx)),
};

pub type Game = Rc<RefCell<Session>>;

pub struct ArenaMode {
    /// The command line's.
    seed: Option<Seed>,
    /// The lobby's choices, from one game to the next.
    pub terms: Terms,
    pub game: Weak<RefCell<Session>>,

    matches_begun: u32,
    /// Where the terms are remembered, and what is there. None if that file is to be left alone.
    memory: Option<(PathBuf, Remembered)>,
    troubles: Vec<Notice>,

    /// From sessions, which may end at any time, until they are written.
    replays: (Sender<Replay>, Receiver<Replay>),
}

impl ArenaMode {
    /// The terms that were set last count unless the command line sets any.
    pub fn new(options: ArenaOptions, folders: Option<&Folders>) -> Self {
        let path = folders.map(Folders::lobby).filter(|_| options == ArenaOptions::default());
        let mut troubles = Vec::new();
        let stored =
            path.as_deref().and_then(|path| storage::load::<Remembered>(path, &mut troubles));
        let terms = stored.map_or_else(|| Terms::new(&options), |it| it.terms());
        let memory =
            path.filter(|_| troubles.is_empty()).map(|path| (path, Remembered::of(&terms)));
        Self {
            seed: options.seed,
            terms,
            game: Weak::new(),

            matches_begun: 0,
            memory,
            troubles,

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
}

fn menu() -> Next {
    let lock = || {
        Next::push(TextEntry::new(NEW_PASSWORD, |password, _| {
            Next::leave().then(hosting::menu(&ONLINE, Some(password)))
        }))
    };

    title_menu::open(
        "menu-arena",
        [Choice::new("menu-against-bots", || Lobby::open(None))]
            .into_iter()
            .chain(hosting::unless_in_a_browser([
                Choice::new("menu-host", || hosting::menu(&ONLINE, None)),
                Choice::new("menu-host-locked", lock),
            ]))
            .chain([
                join::choice(&ONLINE),
                rename(),
                Choice::new("menu-records", records::open)
                    .about(|it| it.text.get("menu-matches-about")),
                Choice::new("menu-arena-rules", || Next::push(rules_pages::RulesPages::default())),
            ]),
    )
}

impl Mode for ArenaMode {
    fn name(&self) -> &'static str {
        "arena"
    }

    fn title_entries(&self) -> Vec<TitleEntry> {
        vec![TitleEntry::pictured(4, "menu-arena", menu)]
    }

    fn start(&self, play: PlayOptions) -> Next {
        Next::at_once(move |cx| match cx.modes.online.options.clone() {
            OnlineOptions { invite: Some(invite), password, .. } => {
                named(move || dial(&ONLINE, invite.clone(), password.clone(), |_| {}))
            }
            _ if play.is_unattended() => battle::open(None),
            _ => Lobby::open(None),
        })
    }

    /// A duel's host says that it is one, and Duel then dials it.
    fn follow(&mut self, link: &WebLink) -> Option<Next> {
        let invite = link.invite()?;
        Some(named(move || dial(&ONLINE, invite.clone(), None, |_| {})))
    }

    fn online(&self) -> Option<&'static OnlineMode> {
        Some(&ONLINE)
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
    session.replay_saver =
        (!cx.options.is_unattended()).then(|| ReplaySaver::new(mode.replays.0.clone()));
    let game = Rc::new(RefCell::new(session));
    mode.game = Rc::downgrade(&game);
    game
}

fn enter_lobby(session: Session, cx: &mut Context) -> Result<Next, Notice> {
    Ok(Lobby::open(Some(begin(session, cx))))
}

/// The way out of a game that has failed.
fn way_out(session: &Session, follows_play: bool) -> Option<Next> {
    let Stage::Ended(failure) = session.client.stage() else { return None };
    let dialled = session.server.dialled().cloned();
    Some(Next::leave().then(join::after_a_failure(&ONLINE, failure, dialled, follows_play)))
}
