//! The one who runs the rules: a lobby, and match after match.

mod commands;
mod delivery;

mod game;
mod guest;

mod joining;
mod matches;
mod publishing;
mod requests;
mod scores;
mod spectators;

use crate::{play::InputBuffer, prelude::*, recording::Recorder};
use delivery::Delivery;
pub use delivery::Watching;

use game::{Game, Progress};
use guest::{Departure, Guest};
use matches::UnseenResult;
use net::Listing;
use online::{AccessControl, Arrival, Guess, Handshakes, address_of, distinct_name};
use publishing::Published;
use scores::Wins;
pub(crate) use spectators::MOST_SPECTATORS;
use spectators::Spectator;

/// How a server starts.
#[derive(Clone)]
pub struct Config {
    /// Of the game. It is cut to [`GAME_NAME`].
    pub name: String,
    /// Who may come in.
    pub access: Access,
    /// Until a host changes them.
    pub terms: Terms,
    /// With a wait, a match starts by itself once all who joined are ready, and either the seats
    /// are full or they have been ready this long. Without, the host starts it.
    pub wait: Option<Ticks>,
    /// Decides the matches and their new maps. None takes secret ones from the system.
    pub dice: Option<Seed>,
}

/// Who may join a game, and who may run it. In a password, outer spaces do not count, and an empty one is none.
#[derive(Clone, Default)]
pub struct Access {
    /// Asked of everyone but the host.
    pub password: Option<String>,
    /// Whoever gives it may give [`Command`]s.
    pub admin_password: Option<String>,
    /// Only those who hold its invite get in.
    pub is_private: bool,
    /// On the LAN, where it gives its invite to anyone.
    pub is_listed: bool,
    /// For spectators, until a host changes it.
    pub watching: Watching,
}

impl Config {
    /// Open to all, and started by its host.
    pub fn new(name: &str, terms: Terms) -> Self {
        Self { name: name.into(), access: Access::default(), terms, wait: None, dice: None }
    }
}

/// A lobby and its matches. Its only clock is [`Host::tick`].
pub struct Server {
    /// Made plain and checked, with its `access` moved to the field of that name.
    config: Config,
    tuning: Tuning,
    handshakes: Handshakes,
    access: AccessControl,
    is_listed: bool,
    wins: Wins,
    /// In the order in which they joined.
    guests: Vec<Guest>,
    spectators: Vec<Spectator>,
    watching: Watching,
    /// What is left of the wait. It pauses while some are not ready.
    countdown: Option<Ticks>,
    game: Option<Game>,
    /// Of the running match, or else of the last.
    recorder: Option<Recorder>,
    matches_begun: u32,
    unseen_results: VecDeque<UnseenResult>,
    /// How long the ready have waited for the rest.
    held_up: Ticks,
    /// Everyone is told of each, and it is logged.
    joins: RateLimit,
    published: Published,
}

impl Server {
    /// An empty lobby.
    pub fn new(tuning: &Tuning, config: Config) -> Result<Self, BadSettings> {
        let (name, terms) = (GAME_NAME.cut(&config.name), config.terms.checked()?);
        let access = &config.access;
        Ok(Self {
            access: AccessControl::new(
                access.is_private,
                access.password.as_deref(),
                access.admin_password.as_deref(),
            ),
            is_listed: config.access.is_listed,
            watching: config.access.watching,
            wins: Wins::default(),
            config: Config { name, access: Access::default(), terms, ..config },
            tuning: tuning.clone(),
            handshakes: Handshakes::new(wire::PROTOCOL),
            guests: Vec::new(),
            spectators: Vec::new(),
            countdown: None,
            game: None,
            recorder: None,
            matches_begun: 0,
            unseen_results: VecDeque::new(),
            held_up: Ticks(0),
            joins: RateLimit::new(48, Duration::from_secs(1)),
            published: Published::default(),
        })
    }

    /// Admits the one who may give [`Command`]s. The host needs no password, and the
    /// server closes when the host leaves.
    pub fn admit_host(&mut self, link: Link) {
        self.handshakes.admit(link, true);
    }

    /// Of the running match, or else of the next.
    fn terms(&self) -> &Terms {
        self.game.as_ref().map_or(&self.config.terms, |game| &game.terms)
    }
}

impl Host for Server {
    fn admit(&mut self, link: Link) {
        self.handshakes.admit(link, false);
    }

    fn tick(&mut self) {
        self.answer_handshakes();
        self.hear_guests();
        self.hear_spectators();
        if self.handshakes.is_closed {
            return;
        }
        // Nobody else could unlock it, and an admin must get in to become one.
        self.access.is_locked &= self.guests.iter().any(|guest| guest.person.is_admin);
        self.count_down();
        self.play();
        self.publish();
        self.deliver();
    }

    /// Sends everyone away: with [`Failure::HostLeft`] if there is a host, and otherwise with
    /// [`Failure::ServerStopped`]. Dropping the server does the same.
    fn close(&mut self) {
        if self.handshakes.is_closed {
            return;
        }
        let has_host = self.guests.iter().any(|guest| guest.person.is_host);
        for mut guest in self.guests.drain(..) {
            let lost_host = has_host && !guest.person.is_host;
            guest.hang_up(if lost_host { Failure::HostLeft } else { Failure::ServerStopped });
        }
        let why = if has_host { Failure::HostLeft } else { Failure::ServerStopped };
        self.spectators.drain(..).for_each(|spectator| spectator.link.close(&why.reason()));
        self.handshakes.close();
        self.game = None;
        log::info!("the server has closed");
    }

    fn listing(&self) -> Listing {
        Listing {
            name: self.config.name.clone(),
            game: wire::PROTOCOL.game.to_string(),
            people: self.guests.iter().filter(|it| it.link.is_some()).count() as u8,
            seats: self.terms().seats().count() as u8,
            has_password: self.access.has_password(),
            is_locked: self.access.is_locked,
            is_playing: self.game.is_some(),
        }
    }

    fn is_listed(&self) -> bool {
        self.is_listed
    }

    fn pass(&self) -> Option<Pass> {
        self.access.pass
    }

    fn is_closed(&self) -> bool {
        self.handshakes.is_closed
    }

    fn is_idle(&self) -> bool {
        self.guests.is_empty()
            && self.spectators.is_empty()
            && self.game.is_none()
            && self.handshakes.is_empty()
            && self.access.is_idle()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.close();
    }
}
