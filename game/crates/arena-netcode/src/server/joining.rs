//! People who come, come back and go.

use super::*;
use user_text::{Limit, fold};

impl Server {
    pub(super) fn answer_handshakes(&mut self) {
        self.joins.refill(Ticks::PERIOD);
        self.age_results();
        let (guests, results) = (&self.guests, &self.unseen_results);
        let is_known = |token| {
            guests.iter().any(|it| it.token == token) || results.iter().any(|it| it.token == token)
        };
        for arrival in self.handshakes.tick(is_known) {
            self.receive(arrival);
        }
    }

    fn receive(&mut self, Arrival { link, is_host, greeting }: Arrival) {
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
        guest.household = link.household();
        guest.link = Some(link);
        guest.inputs = self.game.is_some().then(InputBuffer::default);
        let tuning = Box::new(self.tuning.texts().map(str::to_owned));
        guest.tell(&ToClient::Welcome { token: guest.token, tuning });
        self.published.forget();
        if is_news {
            self.tell_news(News::Joined(name), |person| person.seat != seat);
        }
    }

    /// Adds a guest, and gives its index.
    fn enrol(
        &mut self,
        greeting: &Greeting,
        is_host: bool,
        old_seat: Option<Seat>,
    ) -> Result<usize, Failure> {
        if self.game.is_some() {
            return Err(Failure::InProgress);
        }
        let seat = self.free_seat(old_seat.map(|it| it.team)).ok_or(Failure::Full)?;
        if !self.joins.spend(1) {
            return Err(Failure::TooFast);
        }
        let others: Vec<_> = self.guests.iter().map(|it| it.person.name.as_str()).collect();
        let person = Person {
            name: distinct_name(&greeting.name, &others),
            seat,
            weapon: self.config.terms.settings.teams[seat.team.index()][usize::from(seat.place)],
            is_ready: false,
            is_host,
            is_away: false,
            ping_ms: 0,
        };
        // Only a token that this server issued is kept.
        let token = old_seat.and(greeting.token).unwrap_or_else(Token::random);
        self.guests.push(Guest::new(person, token));
        Ok(self.guests.len() - 1)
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
        if guest.person.is_host {
            return self.close();
        }
        if self.game.is_none() {
            self.guests.remove(index);
        }
        self.tell_news(News::Left(name), |_| true);
    }

    pub(super) fn kick(&mut self, index: usize) {
        let mut guest = self.guests.remove(index);
        log::info!("{:?} was kicked", guest.person.name);
        self.handshakes.bar(guest.token, guest.household);
        if let Some(game) = &mut self.game {
            game.hand_to_bot(guest.person.seat);
        }
        self.unseen_results.retain(|it| it.token != guest.token);
        if guest.link.is_some() {
            guest.hang_up(Failure::Kicked);
            self.tell_news(News::Left(guest.person.name), |_| true);
        }
    }
}

/// A plain name, numbered if `others` has it already.
fn distinct_name(wish: &str, others: &[&str]) -> String {
    let wish = Some(NAME.cut(wish)).filter(|it| !it.is_empty());
    let wish = wish.as_deref().unwrap_or("Player");
    let (mut name, mut number) = (wish.to_owned(), 1);
    while others.iter().any(|other| looks(other) == looks(&name)) {
        number += 1;
        let suffix = format!(" {number}");
        name = Limit::new("a name", NAME.most - suffix.len()).cut(wish) + &suffix;
    }
    name
}

fn looks(name: &str) -> String {
    fold(name).split_whitespace().collect()
}
