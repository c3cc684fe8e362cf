//! The sockets and files behind hosting and joining, for any mode.

pub mod joining;
pub mod opening;
pub mod server_side;

use net::Invite;
use std::net::SocketAddr;

/// How online games are hosted and joined.
#[derive(Clone, Debug, Default)]
pub struct OnlineOptions {
    /// The game to join.
    pub invite: Option<Invite>,
    /// Without one, the settings decide.
    pub name: Option<String>,
    /// For the game to join.
    pub password: Option<String>,
    /// Games are joined as a spectator.
    pub watches: bool,
    /// Where a hosted game listens. Without it, on the usual port of every interface. With a
    /// loopback address, games are neither announced nor sought on the LAN, and use no relay.
    pub bind: Option<SocketAddr>,
}

impl OnlineOptions {
    pub fn is_on_loopback(&self) -> bool {
        self.bind.is_some_and(|address| address.ip().is_loopback())
    }
}

/// What the screens for hosting and joining remember, whichever mode they serve.
#[derive(Default)]
pub struct OnlineState {
    pub options: OnlineOptions,
    /// The last one given, for trying that invite again.
    pub password: Option<(Invite, String)>,
    /// The player has been asked for a name.
    pub is_named: bool,
    /// The last call was made because the server named another mode. That happens once at most.
    pub is_redirected: bool,
}

impl OnlineState {
    pub fn new(options: OnlineOptions) -> Self {
        Self { options, ..Self::default() }
    }
}
