//! A client's first message: four letters for the game, its version in two bytes, and a [`Greeting`].
//!
//! A server refuses by closing the link with one byte. No version may change that much, so that any
//! two can tell that they differ.

use crate::prelude::*;

/// What a server plays. An invite does not say, so a client that has guessed wrong is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::Display, strum_macros::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Game {
    Arena,
    Duel,
}

impl Game {
    fn letters(self) -> &'static [u8; 4] {
        match self {
            Self::Arena => b"ESCA",
            Self::Duel => b"ESCD",
        }
    }
}

/// What both ends must speak.
#[derive(Clone, Copy, Debug)]
pub struct Protocol {
    pub game: Game,
    pub version: u16,
}

/// How a client is to introduce itself.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Hello {
    /// The server makes it plain and distinct.
    pub name: String,
    /// Passwords that read the same are the same, and outer spaces do not count.
    pub password: Option<String>,
    /// From an earlier visit. One that the server does not know does no harm.
    pub token: Option<Token>,
    /// It wants no seat.
    pub watches: bool,
}

/// A [`Hello`] as it is sent.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Greeting {
    pub name: String,
    pub password: Option<Password>,
    pub token: Option<Token>,
    pub pass: Option<Pass>,
    pub watches: bool,
}

impl From<Hello> for Greeting {
    fn from(Hello { name, password, token, watches }: Hello) -> Self {
        let (name, password) = (NAME.cut(&name), Password::of(password.as_deref()));
        Self { name, password, token, pass: None, watches }
    }
}

impl Greeting {
    pub fn encode(&self, Protocol { game, version }: Protocol) -> Vec<u8> {
        [game.letters().as_slice(), &version.to_le_bytes(), &wire::encode(self)].concat()
    }

    pub(crate) fn decode(bytes: &[u8], own: Protocol) -> Result<Self, Failure> {
        let (letters, rest) = bytes.split_first_chunk().ok_or(Failure::Broken)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(Failure::Broken)?;
        match [Game::Arena, Game::Duel].into_iter().find(|game| game.letters() == letters) {
            None => Err(Failure::Broken),
            Some(game) if game != own.game => Err(Failure::playing(own.game)),
            Some(_) if u16::from_le_bytes(version) != own.version => Err(Failure::OtherVersion),
            Some(_) => wire::decode(rest, wire::LARGEST_REQUEST),
        }
    }

    /// A server knows no difference between a wrong password and none.
    pub fn explain(&self, failure: Failure) -> Failure {
        match failure {
            Failure::WrongPassword if self.password.is_none() => Failure::NeedsPassword,
            other => other,
        }
    }
}
