//! Keeps every client's copy of the lobby fresh, with few bytes.

use super::*;

/// However fast a lobby changes, it is sent no more often than this.
const LOBBY_GAP: Ticks = Ticks(6);
const PINGS_GAP: Ticks = Ticks::from_seconds(2);

#[derive(Default)]
pub(super) struct Published {
    /// As the clients have it by now.
    lobby: Option<Lobby>,
    lobby_due_in: Ticks,
    pings_due_in: Ticks,
}

impl Published {
    /// Has the lobby sent in this tick, changed or not.
    pub fn forget(&mut self) {
        (self.lobby, self.lobby_due_in) = (None, Ticks(0));
    }
}

impl Server {
    pub(super) fn tell_news(&self, news: News, is_for: impl Fn(&Person) -> bool) {
        let message = ToClient::News(news);
        self.guests.iter().filter(|it| is_for(&it.person)).for_each(|guest| guest.tell(&message));
    }

    pub(super) fn people(&self) -> Vec<Person> {
        self.guests.iter().map(|guest| guest.person.clone()).collect()
    }

    pub(super) fn publish(&mut self) {
        let published = &mut self.published;
        published.lobby_due_in.count_down();
        published.pings_due_in.count_down();
        // Clients count down by themselves.
        if let Some(Lobby { starts_in: Some(left), .. }) = &mut published.lobby {
            left.count_down();
        }
        if published.lobby_due_in.0 == 0 {
            self.publish_lobby();
            // Only now are the clients' people sure to be the server's.
            if self.published.pings_due_in.0 == 0 {
                self.publish_pings();
            }
        }
    }

    fn publish_lobby(&mut self) {
        let lobby = Lobby {
            name: self.config.name.clone(),
            terms: self.terms().clone(),
            people: self.people(),
            spectators: self.spectators.iter().map(|it| it.name.clone()).collect(),
            watching: self.watching,
            starts_in: self.countdown.filter(|_| self.are_all_ready()),
            matches_begun: self.matches_begun,
            is_locked: self.access.is_locked,
            is_listed: self.is_listed,
            pass: self.access.pass,
            has_admin_password: self.access.has_admin_password(),
        };
        if self.published.lobby.as_ref() != Some(&lobby) {
            let is_playing = self.game.is_some();
            for guest in &self.guests {
                let seat = Some(guest.person.seat);
                guest.tell(&ToClient::Lobby { lobby: lobby.clone(), seat, is_playing });
            }
            self.tell_spectators(&ToClient::Lobby { lobby: lobby.clone(), seat: None, is_playing });
            (self.published.lobby, self.published.lobby_due_in) = (Some(lobby), LOBBY_GAP);
        }
    }

    fn publish_pings(&mut self) {
        self.published.pings_due_in = PINGS_GAP;
        for guest in &mut self.guests {
            let round_trip = guest.link.as_ref().map(|link| link.round_trip()).unwrap_or_default();
            guest.person.ping_ms = round_trip.as_millis().try_into().unwrap_or(u16::MAX);
        }
        let people = self.people();
        if let Some(lobby) = self.published.lobby.as_mut().filter(|it| it.people != people) {
            let message = ToClient::Pings(people.iter().map(|person| person.ping_ms).collect());
            self.guests.iter().for_each(|guest| guest.tell(&message));
            lobby.people = people;
        }
    }
}
