//! What a server and its clients tell each other, apart from the play itself.

use crate::prelude::*;
use user_text::SEED;

/// What the next match is played under. The lobby stores them by these names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Its `map_seed` is not used, and a person's weapon replaces the seat's.
    pub settings: Settings,
    /// Of each team's bots.
    pub skills: [Skill; 4],
    /// For each team, whether bots take the seats that people leave empty. A team with no people has one
    /// bot all the same.
    pub has_bots: [bool; 4],
    /// None for a new map each match, whose seed is secret until the match is over.
    pub map_seed: Option<String>,
}

impl Terms {
    /// With regular bots in every empty seat, and a new map each match.
    pub fn new(settings: Settings) -> Self {
        Self { settings, skills: [Skill::Regular; 4], has_bots: [true; 4], map_seed: None }
    }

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
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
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
    /// The names of those who watch.
    pub spectators: Vec<String>,
    /// What they see.
    pub watching: Watching,
    /// While a server without a host counts down.
    pub starts_in: Option<Ticks>,
    /// A running one included.
    pub matches_begun: u32,
    /// It takes no newcomers.
    pub is_locked: bool,
    /// Those on its network can find it, and join with no invite.
    pub is_listed: bool,
    /// That of the latest invite.
    pub pass: Option<Pass>,
    /// With which a guest can become an admin.
    pub has_admin_password: bool,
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
    /// The game ends when they leave.
    pub is_host: bool,
    /// May give [`Command`]s, as the host always may.
    pub is_admin: bool,
    /// Of all the matches of this game.
    pub wins: u16,
    /// Cut off or silent, so a bot plays the seat.
    pub is_away: bool,
    /// The round trip to the server.
    pub ping_ms: u16,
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
    /// In the lobby, if it is free.
    Seat(Seat),
    /// Makes an admin of whoever knows the admin's password. One wrong try a second is looked at.
    Admin(Password),
    /// For an admin.
    Command(Command),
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

/// What the host or an admin can order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// In the lobby, if they have a seat for everyone. Nobody is ready after a change.
    Terms(Terms),
    /// Whether or not the others are ready.
    Start,
    /// In the lobby. Someone who sits there takes the seat that is left.
    #[allow(missing_docs)]
    Move { from: Seat, to: Seat },
    /// That person may join again.
    Remove(Seat),
    /// That person, and newcomers from the same address, stay out of this game. It renews the invite.
    Ban(Seat),
    /// As for someone with a seat.
    #[allow(missing_docs)]
    RemoveSpectator { name: String, is_banned: bool },
    /// What spectators see from now on.
    Watching(Watching),
    /// Whether newcomers are refused.
    Lock(bool),
    /// Whether it is announced on the LAN.
    List(bool),
    /// Earlier invites admit nobody more.
    RenewInvite,
    /// Everyone goes back to the lobby, with no result.
    EndMatch,
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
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
    /// That was not the admin's password.
    NoAdmin,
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
