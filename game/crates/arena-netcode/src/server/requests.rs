//! What guests ask for, who may have it, and who sits where.

use super::*;

impl Server {
    pub(super) fn hear_guests(&mut self) {
        // By token, as one guest's request may remove another.
        let tokens: Vec<Token> = self.guests.iter().map(|guest| guest.token).collect();
        let mut heard = Vec::new();
        for token in tokens {
            let Some(index) = self.index_of(token) else { continue };
            let listened = self.guests[index].listen(self.matches_begun, &mut heard);
            for message in heard.drain(..) {
                match (message, self.index_of(token)) {
                    (ToServer::Request(request), Some(index)) => self.grant(index, request),
                    (ToServer::Request(_), None) => {}
                    (ToServer::SawResult(number), _) => self.forget_result(token, number),
                }
            }
            if let Err(departure) = listened
                && let Some(index) = self.index_of(token)
            {
                self.part_with(index, &departure);
            }
        }
    }

    fn index_of(&self, token: Token) -> Option<usize> {
        self.guests.iter().position(|guest| guest.token == token)
    }

    fn grant(&mut self, index: usize, request: Request) {
        let guest = &mut self.guests[index];
        let (seat, is_host, in_lobby) =
            (guest.person.seat, guest.person.is_host, self.game.is_none());
        match request {
            Request::Ready(is_ready) if in_lobby => guest.person.is_ready = is_ready,
            Request::Weapon(weapon) if in_lobby => guest.person.weapon = weapon,
            Request::Team(team) if in_lobby => self.change_team(index, team),
            Request::Terms(terms) if in_lobby && is_host => self.change_terms(terms),
            Request::Start if in_lobby && is_host => self.begin_match(),
            Request::Kick(kicked) if is_host && kicked != seat => {
                if let Some(index) = self.guests.iter().position(|it| it.person.seat == kicked) {
                    self.kick(index);
                }
            }
            Request::Say { text, to_team } => {
                let (name, text) = (guest.person.name.clone(), CHAT.cut(&text));
                if !text.is_empty() && guest.chat.spend(1) {
                    let said = News::Said { name, team: seat.team, to_team, text };
                    self.tell_news(said, |person| !to_team || person.seat.team == seat.team);
                }
            }
            Request::Ping(at) if !in_lobby && could_be_on_a_map(at) && guest.pings.spend(1) => {
                let pinged = News::Pinged { by: seat, at };
                self.tell_news(pinged, |person| person.seat.team == seat.team);
            }
            _ => {}
        }
    }

    /// The first free seat of the `wished` team, or else of the team with the fewest people.
    pub(super) fn free_seat(&self, wished: Option<Team>) -> Option<Seat> {
        let taken = || self.guests.iter().map(|guest| guest.person.seat);
        let people_in = |team| taken().filter(|seat| seat.team == team).count();
        let free = self.config.terms.seats().filter(|&seat| taken().all(|it| it != seat));
        free.min_by_key(|seat| (Some(seat.team) != wished, people_in(seat.team)))
    }

    fn change_team(&mut self, index: usize, team: Team) {
        if self.guests[index].person.seat.team != team
            && let Some(seat) = self.free_seat(Some(team)).filter(|seat| seat.team == team)
        {
            self.guests[index].person.seat = seat;
        }
    }

    /// Those whose seats are gone get others. Terms with too few seats are ignored.
    fn change_terms(&mut self, terms: Terms) {
        let Ok(terms) = terms.checked() else { return };
        if terms.seats().count() < self.guests.len() || terms == self.config.terms {
            return;
        }
        self.config.terms = terms;
        // They had agreed to other terms.
        self.guests.iter_mut().for_each(|guest| guest.person.is_ready = false);
        for index in 0..self.guests.len() {
            let old = self.guests[index].person.seat;
            if !self.config.terms.has(old)
                && let Some(seat) = self.free_seat(Some(old.team))
            {
                self.guests[index].person.seat = seat;
            }
        }
    }
}
