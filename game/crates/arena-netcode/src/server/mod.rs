//! The one who runs the rules: a lobby, and match after match.

mod game;
mod guest;
mod handshakes;
mod hosting;
mod joining;
mod matches;
mod publishing;
mod requests;

use crate::{play::InputBuffer, prelude::*};
use game::{Game, Progress};
use guest::{Departure, Guest};
use handshakes::{Arrival, Handshakes, address_of};
pub use hosting::Hosting;
use matches::UnseenResult;
use publishing::Published;
use std::net::IpAddr;

/// How a server starts.
#[derive(Clone)]
pub struct Config {
    /// Of the game. It is cut to [`GAME_NAME`].
    pub name: String,
    /// Outer spaces do not count, and an empty one is none.
    pub password: Option<String>,
    /// Until a host changes them.
    pub terms: Terms,
    /// With a wait, a match starts by itself once all who joined are ready, and either the seats
    /// are full or they have been ready this long. Without, the host starts it.
    pub wait: Option<Ticks>,
    /// Decides the matches and their new maps. None takes secret ones from the system.
    pub dice: Option<Seed>,
}

/// A lobby and its matches. Its only clock is [`tick`](Self::tick).
pub struct Server {
    /// Made plain and checked, and without the password: `handshakes` has its digest.
    config: Config,
    tuning: Tuning,
    handshakes: Handshakes,
    /// In the order in which they joined.
    guests: Vec<Guest>,
    /// What is left of the wait. It pauses while some are not ready.
    countdown: Option<Ticks>,
    game: Option<Game>,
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
        Ok(Self {
            config: Config { name, password: None, terms, ..config },
            tuning: tuning.clone(),
            handshakes: Handshakes::new(Password::of(config.password.as_deref())),
            guests: Vec::new(),
            countdown: None,
            game: None,
            matches_begun: 0,
            unseen_results: VecDeque::new(),
            held_up: Ticks(0),
            joins: RateLimit::new(48, Duration::from_secs(1)),
            published: Published::default(),
        })
    }

    /// Gives a link ten seconds to say hello. Past 64 such links, the oldest is dropped.
    pub(crate) fn admit(&mut self, link: Link) {
        self.handshakes.admit(link, false);
    }

    /// Admits the one who may set the terms, kick and start. The host needs no password, and the
    /// server closes when the host leaves.
    pub fn admit_host(&mut self, link: Link) {
        self.handshakes.admit(link, true);
    }

    /// Does a sixtieth of a second's work.
    pub fn tick(&mut self) {
        self.answer_handshakes();
        self.hear_guests();
        if self.handshakes.is_closed {
            return;
        }
        self.count_down();
        self.play();
        self.publish();
    }

    /// Sends everyone away: with [`Failure::HostLeft`] if there is a host, and otherwise with
    /// [`Failure::ServerStopped`]. Dropping the server does the same.
    pub(crate) fn close(&mut self) {
        if self.handshakes.is_closed {
            return;
        }
        let has_host = self.guests.iter().any(|guest| guest.person.is_host);
        for mut guest in self.guests.drain(..) {
            let lost_host = has_host && !guest.person.is_host;
            guest.hang_up(if lost_host { Failure::HostLeft } else { Failure::ServerStopped });
        }
        self.handshakes.close();
        self.game = None;
        log::info!("the server has closed");
    }

    fn is_idle(&self) -> bool {
        self.guests.is_empty() && self.game.is_none() && self.handshakes.is_empty()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.close();
    }
}
