//! The socket of a game that is hosted from the window.

use crate::engine::{prelude::*, storage::Folders};
use net::{DEFAULT_PORT, Identity, Listener, Relays};
use std::net::{Ipv4Addr, SocketAddr};

/// How a game is hosted.
pub struct Opening {
    pub name: String,
    pub password: Option<String>,
    /// Without one, on the usual port or, if that is taken, on any.
    pub bind: Option<SocketAddr>,
    pub relays: Relays,
    /// Where the host's identity is kept.
    pub folders: Option<Folders>,
}

impl Opening {
    /// On the LAN.
    pub fn is_listed(&self) -> bool {
        self.relays == Relays::None
    }

    /// It waits for the relay, so call it in a task.
    pub fn listen(&self) -> Result<Listener, Notice> {
        self.bind().map_err(|error| match error {
            net::Error::NoRelay(_) => Notice::new(Trouble::NoRelay, Path::new(""), error),
            _ => Error::Match(error.to_string()).into(),
        })
    }

    fn bind(&self) -> Result<Listener, net::Error> {
        let kept = self.folders.as_ref().map(|it| Identity::load_or_create(&it.identity()));
        let identity = kept.transpose()?.unwrap_or_else(Identity::generate);
        let bind = |address| Listener::bind(address, &identity, &self.relays);
        let on_port = |port| bind((Ipv4Addr::UNSPECIFIED, port).into());
        match self.bind {
            Some(address) => bind(address),
            None => on_port(DEFAULT_PORT).or_else(|error| {
                if let net::Error::NoRelay(_) = error { Err(error) } else { on_port(0) }
            }),
        }
    }
}
