//! Those who watch. They have no seat, and nothing that they send reaches a player.

use super::*;

pub(crate) const MOST_SPECTATORS: usize = 8;
const MOST_READS_A_TICK: usize = 8;

pub(super) struct Spectator {
    pub name: String,
    pub token: Token,
    pub link: Link,
    pub delivery: Option<Delivery>,
}

impl Spectator {
    /// False once the link has ended.
    fn listen(&mut self) -> bool {
        for incoming in std::iter::from_fn(|| self.link.poll()).take(MOST_READS_A_TICK) {
            match incoming {
                Incoming::Message(bytes) => match wire::decode(&bytes, wire::LARGEST_REQUEST) {
                    Ok(ToServer::HasPiece) => {
                        self.delivery.iter_mut().for_each(|it| it.awaits_a_receipt = false)
                    }
                    Ok(_) => {}
                    Err(why) => self.link.close(&why.reason()),
                },
                Incoming::Closed(_) => return false,
                Incoming::Connected(_) | Incoming::Datagram(_) => {}
            }
        }
        true
    }
}

impl Server {
    pub(super) fn admit_spectator(&mut self, link: Link, greeting: &Greeting) {
        if self.spectators.len() == MOST_SPECTATORS {
            return self.handshakes.refuse(&link, Failure::Full);
        } else if !self.joins.spend(1) {
            return self.handshakes.refuse(&link, Failure::TooFast);
        }
        let name = self.distinct_name(&greeting.name);
        log::info!("{name:?} watches from {}", address_of(&link));
        // Its owner may want that seat back later.
        let of_a_seat =
            greeting.token.filter(|&token| self.guests.iter().any(|it| it.token == token));
        let token = of_a_seat.unwrap_or_else(Token::random);
        link.send(&wire::encode(&self.welcome(token)));
        self.spectators.push(Spectator { name, token, link, delivery: None });
        self.published.forget();
    }

    pub(super) fn hear_spectators(&mut self) {
        self.spectators.retain_mut(Spectator::listen);
    }

    pub(super) fn tell_spectators(&self, message: &ToClient) {
        self.spectators.iter().for_each(|spectator| spectator.link.send(&wire::encode(message)));
    }

    pub(super) fn remove_spectator(&mut self, name: &str, is_banned: bool) {
        match self.spectators.iter().find(|it| it.name == name) {
            Some(spectator) if is_banned => self.ban(spectator.token, spectator.link.origin()),
            _ => self.send_spectators_away(|it| it.name == name, Failure::Kicked),
        }
    }

    pub(super) fn send_spectators_away(
        &mut self,
        is_meant: impl Fn(&Spectator) -> bool,
        why: Failure,
    ) {
        for Spectator { name, link, .. } in self.spectators.extract_if(.., |it| is_meant(it)) {
            log::info!("{name:?} was sent away: {why:?}");
            link.close(&why.reason());
        }
    }
}
