//! The player's end of a game, and the server too if that is theirs. A match against bots takes the
//! same path as one online, over a link that has no socket.

use super::{chat::Chat, joining::Joining, prelude::*};
use crate::engine::storage::Folders;
use arena_netcode::{Client, Config, Hello, Hosting, Server};
use net::{Announcer, DEFAULT_PORT, Identity, Invite, Link, Listener};
use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
};

/// A server in step with its one client needs a handful of ticks for each exchange.
const MOST_TICKS: u32 = 600;

/// A match that is over.
#[derive(Debug)]
pub struct Ending {
    pub outcome: Outcome,
    pub length: Ticks,
    pub names: Names,
    pub map_seed: String,
}

enum ServerSide {
    /// Ticked with the client, so that pausing stops both.
    Local(Box<Server>),
    Hosted {
        invite: Invite,
        _hosting: Hosting,
        _announcer: Option<Announcer>,
    },
    Joined(Joining),
}

pub struct Session {
    pub client: Client,
    server: ServerSide,
    pub chat: Chat,
    /// Places that the team has marked, until they are shown.
    pub pings: Vec<rules::Point>,
    /// Until it is shown.
    pub ending: Option<Arc<Ending>>,
    has_ticked: bool,
    notices: Vec<Notice>,
}

/// A server with its host seated, who has asked for the team and the weapon of `terms`.
fn open_server(tuning: &Tuning, terms: &Terms, config: Config) -> Result<(Server, Client)> {
    terms.settings.check()?;
    let hello = Hello { name: config.name.clone(), password: None, token: None };
    let (mut server, (near, far)) = (Server::new(tuning, config)?, Link::pair());
    server.admit_host(far);
    let mut client = Client::new(near, hello);
    run_until(&mut server, &mut client, |client| client.stage() == Stage::Lobby)?;
    client.ask(Request::Team(terms.team));
    client.ask(Request::Weapon(terms.weapon));
    Ok((server, client))
}

fn run_until(server: &mut Server, client: &mut Client, is_done: fn(&Client) -> bool) -> Result<()> {
    for _ in 0..MOST_TICKS {
        server.tick();
        client.tick(Input::default());
        if is_done(client) {
            return Ok(());
        }
    }
    Err(Error::Match("the game's own server did not answer".into()))
}

impl Session {
    fn new(client: Client, server: ServerSide) -> Self {
        let (chat, pings, notices) = Default::default();
        Self { client, server, chat, pings, ending: None, has_ticked: false, notices }
    }

    /// A match against bots, which has begun.
    pub fn local(tuning: &Tuning, terms: &Terms, dice: Seed) -> Result<Self> {
        let mut shared = terms.shared();
        shared.map_seed.get_or_insert_with(|| Seed::random().to_string());
        let name = "You".into();
        let config = Config { name, password: None, terms: shared, wait: None, dice: Some(dice) };
        let (mut server, mut client) = open_server(tuning, terms, config)?;
        client.ask(Request::Start);
        run_until(&mut server, &mut client, |client| client.view().is_some())?;
        Ok(Self::new(client, ServerSide::Local(server.into())))
    }

    /// Without an address to `bind`, on the usual port or, if that is taken, on any.
    pub fn host(
        (tuning, terms): (&Tuning, &Terms),
        (name, password): (String, Option<String>),
        bind: Option<SocketAddr>,
        folders: Option<&Folders>,
    ) -> Result<Self> {
        let failed = |error: net::Error| Error::Match(error.to_string());
        let kept = folders.map(|folders| Identity::load_or_create(&folders.identity()));
        let identity = kept.transpose().map_err(failed)?.unwrap_or_else(Identity::generate);
        let on_port = |port| Listener::bind((Ipv4Addr::UNSPECIFIED, port).into(), &identity);
        let listener = match bind {
            Some(address) => Listener::bind(address, &identity),
            None => on_port(DEFAULT_PORT).or_else(|_| on_port(0)),
        };
        let listener = listener.map_err(failed)?;
        // The invite works without it, and it listens on every interface whatever it announces.
        let is_on_the_lan = !listener.address().ip().is_loopback();
        let _announcer =
            is_on_the_lan.then(|| Announcer::announce(&name, &listener).ok()).flatten();
        let config = Config { name, password, terms: terms.shared(), wait: None, dice: None };
        let (server, client) = open_server(tuning, terms, config)?;
        let invite = listener.invite();
        let _hosting = Hosting::start(server, listener);
        Ok(Self::new(client, ServerSide::Hosted { invite, _hosting, _announcer }))
    }

    pub fn join(mut joining: Joining, password: Option<String>) -> Self {
        Self::new(joining.dial(password), ServerSide::Joined(joining))
    }

    pub fn is_local(&self) -> bool {
        matches!(self.server, ServerSide::Local(_))
    }

    /// What others join with.
    pub fn invite(&self) -> Option<Invite> {
        match &self.server {
            ServerSide::Local(_) => None,
            ServerSide::Hosted { invite, .. } => Some(invite.clone()),
            ServerSide::Joined(joining) => {
                let fingerprint = self.client.fingerprint().or(joining.invite.fingerprint);
                Some(Invite { fingerprint, ..joining.invite.clone() })
            }
        }
    }

    /// As it was typed or picked.
    pub fn dialled(&self) -> Option<&Invite> {
        if let ServerSide::Joined(joining) = &self.server { Some(&joining.invite) } else { None }
    }

    pub fn people(&self) -> &[Person] {
        self.client.lobby().map_or(&[], |lobby| &lobby.people)
    }

    pub fn me(&self) -> Option<&Person> {
        self.people().iter().find(|person| Some(person.seat) == self.client.seat())
    }

    pub fn is_host(&self) -> bool {
        self.me().is_some_and(|me| me.is_host)
    }

    pub fn others(&self) -> impl Iterator<Item = &Person> {
        self.people().iter().filter(|person| Some(person.seat) != self.client.seat())
    }

    /// Whether leaving would end the game for somebody else.
    pub fn has_guests(&self) -> bool {
        self.is_host() && self.others().next().is_some()
    }

    /// The text of the way out.
    pub fn way_of_leaving(&self) -> &'static str {
        if self.is_host() { "menu-stop-hosting" } else { "menu-leave" }
    }

    pub fn tick(&mut self, input: Input) {
        self.has_ticked = true;
        self.client.tick(input);
        match &mut self.server {
            ServerSide::Local(server) => server.tick(),
            ServerSide::Joined(joining) => self.notices.extend(joining.follow(&self.client)),
            ServerSide::Hosted { .. } => {}
        }
        self.chat.tick();
        for news in self.client.take_news() {
            match news {
                News::Pinged { at, .. } => self.pings.push(at),
                News::Over { outcome, length, people, map_seed } => {
                    let names = self.client.seat_played().map(|me| Names::new(me, &people));
                    self.ending =
                        names.map(|names| Ending { outcome, length, names, map_seed }.into());
                }
                _ if self.is_local() => {}
                said => self.chat.hear(said),
            }
        }
    }

    /// Keeps an online game going on the screens that do not tick it, and hands over its notices.
    pub fn end_tick(&mut self, notices: &mut Vec<Notice>) {
        if !self.has_ticked && !self.is_local() {
            self.tick(Input::default());
            self.pings.clear();
        }
        self.has_ticked = false;
        notices.append(&mut self.notices);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.client.leave();
    }
}
