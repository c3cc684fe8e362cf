//! What a server and its clients tell each other, apart from the play itself.

use crate::prelude::*;
use user_text::SEED;

/// What the next match is played under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Its `map_seed` is not used, and a person's weapon replaces the seat's.
    pub settings: Settings,
    /// Of each team's bots.
    pub skills: [Skill; 4],
    /// None for a new map each match, whose seed is secret until the match is over.
    pub map_seed: Option<String>,
}

impl Terms {
    /// The same terms with plain text in them, if a match can start on them.
    pub(crate) fn checked(mut self) -> Result<Self, BadSettings> {
        self.settings.check()?;
        self.settings.map_seed.clear();
        if let Some(seed) = &mut self.map_seed {
            SEED.check(seed).map_err(|_| BadSettings::MapSeed)?;
            *seed = plain_seed(seed);
        }
        Ok(self)
    }

    /// By team, and then by place.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        let teams = Team::ALL.into_iter().zip(&self.settings.teams);
        teams
            .flat_map(|(team, seats)| (0..seats.len() as u8).map(move |place| Seat { team, place }))
    }

    pub(crate) fn has(&self, seat: Seat) -> bool {
        self.seats().any(|it| it == seat)
    }
}

/// Who is there, and on what terms. It lasts through the matches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// Of the game.
    pub name: String,
    /// Of the running match, or else of the next.
    pub terms: Terms,
    /// In the order in which they joined. Bots have the other seats.
    pub people: Vec<Person>,
    /// While a server without a host counts down.
    pub starts_in: Option<Ticks>,
    /// A running one included.
    pub matches_begun: u32,
}

/// Someone with a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// Plain text, and nobody else's.
    pub name: String,
    /// Nobody else's.
    pub seat: Seat,
    /// To start with.
    pub weapon: WeaponKind,
    /// For the next match.
    pub is_ready: bool,
    /// May set the terms, kick and start.
    pub is_host: bool,
    /// Cut off or silent, so a bot plays the seat.
    pub is_away: bool,
    /// The round trip to the server.
    pub ping_ms: u16,
}

/// How a client introduces itself.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Hello {
    /// The server makes it plain and distinct.
    pub name: String,
    /// Passwords that read the same are the same, and outer spaces do not count.
    pub password: Option<String>,
    /// From an earlier visit. One that the server does not know does no harm.
    pub token: Option<Token>,
}

/// What a client can ask for. What is not allowed is ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// In the lobby.
    Ready(bool),
    /// In the lobby, if the team has a free seat.
    Team(Team),
    /// In the lobby.
    Weapon(WeaponKind),
    /// For the host, in the lobby, if they have a seat for everyone. Nobody is ready after a change.
    Terms(Terms),
    /// For the host. That person, and newcomers from the same address, stay out of this game.
    Kick(Seat),
    /// For the host, whether or not the others are ready.
    Start,
    /// Five lines at once, and then one a second.
    Say {
        /// Cut to [`user_text::CHAT`].
        text: String,
        /// Or else to all.
        to_team: bool,
    },
    /// Shows the team a place, in a match. Three at once, and then one a second.
    Ping(Point),
}

/// Something that has happened, outside the view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum News {
    /// The speaker gets it too.
    Said {
        name: String,
        team: Team,
        to_team: bool,
        text: String,
    },
    Pinged {
        by: Seat,
        at: Point,
    },
    /// Someone else came, or came back.
    Joined(String),
    /// Someone else left, was cut off or was kicked.
    Left(String),
    /// The match has ended, and the stage is the lobby again.
    Over {
        outcome: Outcome,
        length: Ticks,
        people: Vec<Person>,
        map_seed: String,
    },
}

/// Safe to show and to log.
pub(crate) fn plain_seed(seed: &str) -> String {
    SEED.cut(&user_text::plain(seed))
}

/// Whether the largest map has it.
pub(crate) fn could_be_on_a_map(at: Point) -> bool {
    [at.x, at.y].iter().all(|it| (0..Map::LARGEST_SIDE * CELL).contains(it))
}
