//! Where the server of the player's game is.

use super::joining::Joining;
use crate::engine::prelude::*;
use net::{Fingerprint, Invite, Listener, Pass};
use online::{Host, Hosting, Met};

pub enum ServerSide {
    /// Ticked with the client, so that pausing stops both.
    Local(Box<dyn Host + Send>),
    /// On a thread, until this is dropped.
    Hosted {
        invite: Invite,
        _hosting: Hosting,
    },
    Joined(Joining),
}

impl ServerSide {
    pub fn host(server: impl Host + Send + 'static, listener: Listener) -> Self {
        Self::Hosted { invite: listener.invite(), _hosting: Hosting::start(server, listener) }
    }

    /// What others join with, given what the server has told the client.
    pub fn invite(&self, fingerprint: Option<Fingerprint>, pass: Option<Pass>) -> Option<Invite> {
        let (Self::Hosted { invite, .. } | Self::Joined(Joining { invite, .. })) = self else {
            return None;
        };
        Some(Invite { fingerprint: fingerprint.or(invite.fingerprint), pass, ..invite.clone() })
    }

    /// As it was typed or picked. None for the player's own server.
    pub fn dialled(&self) -> Option<&Invite> {
        if let Self::Joined(joining) = self { Some(&joining.invite) } else { None }
    }

    /// Call it after the client's tick, with the server that the client has `met`.
    pub fn tick(&mut self, met: Option<Met>, notices: &mut Vec<Notice>) {
        match self {
            Self::Local(server) => server.tick(),
            Self::Hosted { .. } => {}
            Self::Joined(joining) => notices.extend(joining.follow(met)),
        }
    }
}
