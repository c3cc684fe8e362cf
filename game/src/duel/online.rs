//! The player's end of an online game, and the server too if that is theirs.

use super::prelude::*;
use crate::engine::online::{joining::Joining, opening::Opening};
use duel_netcode::{Client, Config, Server};
use net::{Invite, Link};
use online::{Hello, Hosting};

enum ServerSide {
    Hosted { invite: Invite, _hosting: Hosting },
    Joined(Joining),
}

pub struct OnlineSession {
    pub client: Client,
    server: ServerSide,
}

impl OnlineSession {
    pub fn host(roster: &Roster, opening: Opening) -> Result<Self, Notice> {
        let listener = opening.listen()?;
        let config = Config { is_listed: opening.is_listed() };
        let (mut server, (near, far)) = (Server::new(roster, config), Link::pair());
        server.admit_host(far);
        let client = Client::new(near, roster, Hello { name: opening.name, ..Hello::default() });
        let invite = listener.invite();
        Ok(Self {
            client,
            server: ServerSide::Hosted { invite, _hosting: Hosting::start(server, listener) },
        })
    }

    pub fn join(roster: &Roster, joining: Joining, (invite, hello): (Invite, Hello)) -> Self {
        Self { client: Client::dial(&invite, roster, hello), server: ServerSide::Joined(joining) }
    }

    /// What others join with, once the server has answered.
    pub fn invite(&self) -> Option<Invite> {
        let pass = self.client.room()?.pass;
        Some(match &self.server {
            ServerSide::Hosted { invite, .. } => Invite { pass, ..invite.clone() },
            ServerSide::Joined(joining) => Invite {
                fingerprint: Some(self.client.met()?.fingerprint),
                pass,
                ..joining.invite.clone()
            },
        })
    }

    /// As it was typed or picked. None for the host.
    pub fn dialled(&self) -> Option<&Invite> {
        if let ServerSide::Joined(joining) = &self.server { Some(&joining.invite) } else { None }
    }

    /// Whether leaving would end the game for somebody else.
    pub fn has_guests(&self) -> bool {
        let room = self.client.room().filter(|_| self.dialled().is_none());
        room.is_some_and(|it| it.players[1].is_some() || !it.spectators.is_empty())
    }

    pub fn tick(&mut self, notices: &mut Vec<Notice>) {
        self.client.tick();
        if let ServerSide::Joined(joining) = &mut self.server {
            notices.extend(joining.follow(self.client.met()));
        }
    }
}
