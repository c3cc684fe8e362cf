//! The player's end of a game, and the server too if that is theirs. A match against bots takes the
//! same path as one online, over a link that has no socket.

use super::{chat::Chat, prelude::*, replay_saver::ReplaySaver};
use crate::engine::online::{joining::Joining, opening::Opening, server_side::ServerSide};
use arena_netcode::{Access, Client, Config, Hello, Host, Password, Server};
use net::{Invite, Link};
use std::sync::Arc;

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

pub struct Session {
    pub client: Client,
    pub server: ServerSide,
    pub chat: Chat,
    /// Places that the team has marked, until they are shown.
    pub pings: Vec<(Seat, rules::Point)>,
    pub was_refused_as_an_admin: bool,
    /// Until it is shown.
    pub ending: Option<Arc<Ending>>,
    /// Without one, its matches leave no replays.
    pub replay_saver: Option<ReplaySaver>,
    has_ticked: bool,
    notices: Vec<Notice>,
}

/// A server with its host seated, who has asked for the team and the weapon of `terms`.
fn open_server(tuning: &Tuning, terms: &Terms, config: Config) -> Result<(Server, Client)> {
    terms.settings.check()?;
    let hello = Hello { name: config.name.clone(), ..Hello::default() };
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
        Self {
            client,
            server,
            chat,
            pings,
            was_refused_as_an_admin: false,
            ending: None,
            replay_saver: None,
            has_ticked: false,
            notices,
        }
    }

    /// A match against bots, which has begun.
    pub fn local((tuning, terms): (&Tuning, &Terms), name: &str, dice: Seed) -> Result<Self> {
        let mut shared = terms.shared();
        shared.map_seed.get_or_insert_with(|| Seed::random().to_string());
        let config = Config { dice: Some(dice), ..Config::new(name, shared) };
        let (mut server, mut client) = open_server(tuning, terms, config)?;
        client.ask(Command::Start);
        run_until(&mut server, &mut client, |client| client.view().is_some())?;
        Ok(Self::new(client, ServerSide::Local(Box::new(server))))
    }

    /// It admits only those who hold its invite.
    pub fn host((tuning, terms): (&Tuning, &Terms), opening: Opening) -> Result<Self, Notice> {
        let listener = opening.listen()?;
        let access = Access {
            is_private: true,
            is_listed: opening.is_listed(),
            password: opening.password,
            ..Access::default()
        };
        let config = Config { access, ..Config::new(&opening.name, terms.shared()) };
        let (server, client) = open_server(tuning, terms, config)?;
        Ok(Self::new(client, ServerSide::host(server, listener)))
    }

    pub fn join(joining: Joining, (invite, hello): (Invite, Hello)) -> Self {
        Self::new(Client::dial(&invite, hello), ServerSide::Joined(joining))
    }

    pub fn is_local(&self) -> bool {
        matches!(self.server, ServerSide::Local(_))
    }

    /// What others join with.
    pub fn invite(&self) -> Option<Invite> {
        let pass = self.client.lobby().and_then(|lobby| lobby.pass);
        self.server.invite(self.client.fingerprint(), pass)
    }

    pub fn people(&self) -> &[Person] {
        self.client.lobby().map_or(&[], |lobby| &lobby.people)
    }

    pub fn spectators(&self) -> &[String] {
        self.client.lobby().map_or(&[], |lobby| &lobby.spectators)
    }

    pub fn me(&self) -> Option<&Person> {
        self.people().iter().find(|person| Some(person.seat) == self.client.seat())
    }

    pub fn is_host(&self) -> bool {
        self.me().is_some_and(|me| me.is_host)
    }

    /// As the host is.
    pub fn is_admin(&self) -> bool {
        self.me().is_some_and(|me| me.is_admin)
    }

    pub fn sign_in(&mut self, password: Password) {
        self.was_refused_as_an_admin = false;
        self.client.ask(Request::Admin(password));
    }

    pub fn others(&self) -> impl Iterator<Item = &Person> {
        self.people().iter().filter(|person| Some(person.seat) != self.client.seat())
    }

    /// Whether leaving would end the game for somebody else.
    pub fn has_guests(&self) -> bool {
        self.is_host() && (self.others().next().is_some() || !self.spectators().is_empty())
    }

    /// The text of the way out.
    pub fn way_of_leaving(&self) -> &'static str {
        if self.is_host() { "menu-stop-hosting" } else { "menu-leave" }
    }

    pub fn tick(&mut self, input: Input) {
        self.has_ticked = true;
        self.client.tick(input);
        self.server.tick(self.client.met(), &mut self.notices);
        self.chat.tick();
        self.keep(false);
        for news in self.client.take_news() {
            match news {
                News::Pinged { by, at } => self.pings.push((by, at)),
                News::NoAdmin => self.was_refused_as_an_admin = true,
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

    /// Hands over the replay of a match that is whole, or with `is_leaving`, as it is.
    pub fn keep(&mut self, is_leaving: bool) {
        self.replay_saver.iter_mut().for_each(|saver| saver.follow(&mut self.client, is_leaving));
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
        self.keep(true);
        self.client.leave();
    }
}
