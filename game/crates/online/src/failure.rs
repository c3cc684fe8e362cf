//! Why a client ends, and how a server says so.

use crate::Game;
use net::Closure;

/// Why a client has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Failure {
    #[error("nobody answers; check the invite, that the game is open, and that its UDP port is")]
    Unreachable,
    #[error("there is no such address; check the invite's spelling")]
    UnknownAddress,
    #[error("a browser can join only through a relay; ask the host to host for the internet")]
    NeedsRelay,
    #[error("the server's fingerprint is not the expected one; ask the host for a new invite")]
    WrongFingerprint,
    #[error("the server runs another version of the game; both ends need the same one")]
    OtherVersion,
    #[error("this invite is to a game of Arena")]
    PlaysArena,
    #[error("this invite is to a duel, which is played in a window; leave out --headless")]
    PlaysDuel,
    #[error("the host's fighters, stages or rules differ from yours; both need the same data")]
    OtherRoster,
    #[error("this game has a password; ask the host for it")]
    NeedsPassword,
    #[error("the password is wrong; ask the host for it")]
    WrongPassword,
    #[error("every seat is taken; try later, or ask the host for more seats")]
    Full,
    #[error("the host has locked the game; ask them to unlock it")]
    Locked,
    #[error("this game admits only those with its latest invite; ask the host for that")]
    NeedsInvite,
    #[error("the host has banned you from this game; join another, or host your own")]
    Banned,
    #[error("the host removed you from the game; join another, or host your own")]
    Kicked,
    #[error("the host has left; join another game, or host your own")]
    HostLeft,
    #[error("the server has stopped; try again later")]
    ServerStopped,
    #[error("you have joined this game from somewhere else; play there, or join again here")]
    SeatTaken,
    #[error("the connection was lost; check your network, and join again")]
    TimedOut,
    #[error("the server got too much from you too quickly; wait a moment, and join again")]
    TooFast,
    #[error("the connection broke, or carried what this game cannot read; join again")]
    Broken,
}

impl Failure {
    /// What a server can say, by its byte. Every version must keep the first where it is.
    const SAID: [Self; 15] = [
        Self::OtherVersion,
        Self::Broken,
        Self::WrongPassword,
        Self::Full,
        Self::Locked,
        Self::NeedsInvite,
        Self::Banned,
        Self::Kicked,
        Self::HostLeft,
        Self::ServerStopped,
        Self::SeatTaken,
        Self::TimedOut,
        Self::TooFast,
        Self::PlaysArena,
        Self::PlaysDuel,
    ];

    pub(crate) fn playing(game: Game) -> Self {
        match game {
            Game::Arena => Self::PlaysArena,
            Game::Duel => Self::PlaysDuel,
        }
    }

    /// What the server plays, if that is why it has refused.
    pub fn other_game(self) -> Option<Game> {
        [Game::Arena, Game::Duel].into_iter().find(|&game| Self::playing(game) == self)
    }

    /// With which a server closes a link.
    pub fn reason(self) -> [u8; 1] {
        [Self::SAID.iter().position(|&it| it == self).map_or(u8::MAX, |byte| byte as u8)]
    }

    pub fn of(closure: &Closure) -> Self {
        match closure {
            Closure::Said(reason) => match reason.first() {
                Some(&byte) => Self::SAID.get(usize::from(byte)).copied().unwrap_or(Self::Broken),
                None => Self::Broken,
            },
            Closure::Unreachable => Self::Unreachable,
            Closure::UnknownAddress => Self::UnknownAddress,
            Closure::NeedsRelay => Self::NeedsRelay,
            Closure::WrongFingerprint => Self::WrongFingerprint,
            Closure::OtherVersion => Self::OtherVersion,
            Closure::Busy => Self::Full,
            Closure::TimedOut | Closure::TooSlow => Self::TimedOut,
            Closure::TooFast => Self::TooFast,
            Closure::TooLarge | Closure::Broken => Self::Broken,
        }
    }
}
