//! The player's end of an online game, and the server too if that is theirs.

use super::prelude::*;
use crate::engine::online::{joining::Joining, opening::Opening, server_side::ServerSide};
use duel_netcode::{Client, Config, Server};
use net::{Invite, Link};
use online::Hello;

pub struct OnlineSession {
    pub client: Client,
    pub server: ServerSide,
}

impl OnlineSession {
    pub fn host(roster: &Roster, opening: Opening) -> Result<Self, Notice> {
        let listener = opening.listen()?;
        let config = Config { is_listed: opening.is_listed() };
        let (mut server, (near, far)) = (Server::new(roster, config), Link::pair());
        server.admit_host(far);
        let client = Client::new(near, roster, Hello { name: opening.name, ..Hello::default() });
        Ok(Self { client, server: ServerSide::host(server, listener) })
    }

    pub fn join(roster: &Roster, joining: Joining, (invite, hello): (Invite, Hello)) -> Self {
        Self { client: Client::dial(&invite, roster, hello), server: ServerSide::Joined(joining) }
    }

    /// What others join with, once the server has answered.
    pub fn invite(&self) -> Option<Invite> {
        let pass = self.client.room()?.pass;
        self.server.invite(self.client.met().map(|met| met.fingerprint), pass)
    }

    /// Whether leaving would end the game for somebody else.
    pub fn has_guests(&self) -> bool {
        let room = self.client.room().filter(|_| self.server.dialled().is_none());
        room.is_some_and(|it| it.players[1].is_some() || !it.spectators.is_empty())
    }

    pub fn tick(&mut self, notices: &mut Vec<Notice>) {
        self.client.tick();
        self.server.tick(self.client.met(), notices);
    }
}
