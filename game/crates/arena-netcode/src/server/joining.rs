//! People who come, come back and go.

use super::*;

impl Server {
    pub(super) fn answer_handshakes(&mut self) {
        self.joins.refill(Ticks::PERIOD);
        self.age_results();
        let (guests, results) = (&self.guests, &self.unseen_results);
        let is_known = |token| {
            guests.iter().any(|it| it.token == token) || results.iter().any(|it| it.token == token)
        };
        for arrival in self.handshakes.tick(&mut self.access, is_known) {
            self.receive(arrival);
        }
    }

    fn receive(&mut self, Arrival { link, is_host, greeting }: Arrival) {
        if greeting.watches {
            return self.admit_spectator(link, &greeting);
        }
        // Even one who finds no seat learns how the last match ended.
        let old_seat = greeting.token.and_then(|token| self.repeat_result(token, &link));
        let returning = self.guests.iter().position(|it| Some(it.token) == greeting.token);
        let found = match returning {
            Some(index) => {
                self.guests[index].returns.spend(1).then_some(index).ok_or(Failure::TooFast)
            }
            None => self.enrol(&greeting, is_host, old_seat),
        };
        let index = match found {
            Ok(index) => index,
            Err(why) => return self.handshakes.refuse(&link, why),
        };
        let guest = &mut self.guests[index];
        let Person { name, seat, .. } = guest.person.clone();
        let came = if returning.is_some() { "is back" } else { "joined" };
        let (address, team, place) = (address_of(&link), seat.team, seat.place + 1);
        log::info!("{name:?} {came} from {address}, as {team:?} {place}");

        let is_news = guest.link.is_none();
        guest.hang_up(Failure::SeatTaken);
        guest.origin = link.origin();
        (guest.link, guest.has_left, guest.delivery) = (Some(link), false, None);
        guest.inputs = self.game.is_some().then(InputBuffer::default);
        self.guests[index].tell(&self.welcome(self.guests[index].token));
        self.published.forget();
        if is_news {
            self.tell_news(News::Joined(name), |person| person.seat != seat);
        }
    }

    pub(super) fn welcome(&self, token: Token) -> ToClient {
        ToClient::Welcome { token, tuning: Box::new(self.tuning.texts().map(str::to_owned)) }
    }

    pub(super) fn distinct_name(&self, wish: &str) -> String {
        let players = self.guests.iter().map(|it| it.person.name.as_str());
        distinct_name(
            wish,
            &Vec::from_iter(players.chain(self.spectators.iter().map(|it| it.name.as_str()))),
        )
    }

    /// Adds a guest, and gives its index.
    fn enrol(
        &mut self,
        greeting: &Greeting,
        is_host: bool,
        old_seat: Option<Seat>,
    ) -> Result<usize, Failure> {
        // A match that all have walked out of is not worth joining, and one that all are cut off from must not
        // keep anyone out.
        let is_deserted = self.guests.iter().all(|it| it.link.is_none());
        let is_given_up = is_deserted
            && (self.guests.iter().all(|it| it.has_left) || self.free_seat(None).is_none());
        if is_given_up && self.game.is_some() {
            self.abandon_match();
        }
        if self.free_seat(None).is_none() {
            self.give_up_a_seat_that_was_left();
        }
        let seat = self.free_seat(old_seat.map(|it| it.team)).ok_or(Failure::Full)?;
        if !self.joins.spend(1) {
            return Err(Failure::TooFast);
        }
        let name = self.distinct_name(&greeting.name);
        let person = Person {
            wins: self.wins.of(&name),
            name,
            seat,
            weapon: self.config.terms.settings.teams[seat.team.index()][usize::from(seat.place)],
            is_ready: false,
            is_host,
            is_admin: is_host,
            // In a match, the seat's bot plays on until the first input comes.
            is_away: self.game.is_some(),
            ping_ms: 0,
        };
        // Only a token that this server issued is kept.
        let token = old_seat.and(greeting.token).unwrap_or_else(Token::random);
        self.guests.push(Guest::new(person, token));
        Ok(self.guests.len() - 1)
    }

    fn give_up_a_seat_that_was_left(&mut self) {
        let Some(game) = &mut self.game else { return };
        let was_left = |guest: &Guest| guest.has_left && !game.is_out(guest.person.seat.team);
        if let Some(index) = self.guests.iter().position(was_left) {
            game.hand_to_bot(self.guests.remove(index).person.seat);
        }
    }

    /// The guest's link has ended. In a match, its seat is kept.
    pub(super) fn part_with(&mut self, index: usize, departure: &Departure) {
        let guest = &mut self.guests[index];
        let name = guest.person.name.clone();
        match *departure {
            Departure::Goodbye => log::info!("{name:?} left"),
            Departure::Lost(why) => log::info!("{name:?} was cut off: {why:?}"),
            Departure::SentAway(why) => {
                log::warn!("{name:?} was sent away: {why:?}");
                guest.hang_up(why);
            }
        }
        (guest.link, guest.inputs) = (None, None);
        guest.has_left = matches!(departure, Departure::Goodbye);
        if guest.person.is_host {
            return self.close();
        }
        if self.game.is_none() {
            self.guests.remove(index);
        }
        self.tell_news(News::Left(name), |_| true);
    }
}
