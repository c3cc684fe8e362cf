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
                    (ToServer::HasPiece, Some(index)) => self.guests[index]
                        .delivery
                        .iter_mut()
                        .for_each(|it| it.awaits_a_receipt = false),
                    (ToServer::Request(_) | ToServer::HasPiece, None) => {}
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

    pub(super) fn index_at(&self, seat: Seat) -> Option<usize> {
        self.guests.iter().position(|guest| guest.person.seat == seat)
    }

    fn is_free(&self, seat: Seat) -> bool {
        self.config.terms.has(seat) && self.index_at(seat).is_none()
    }

    fn grant(&mut self, index: usize, request: Request) {
        let is_free = matches!(request, Request::Seat(seat) if self.is_free(seat));
        let guest = &mut self.guests[index];
        let (seat, is_admin, in_lobby) =
            (guest.person.seat, guest.person.is_admin, self.game.is_none());
        match request {
            Request::Ready(is_ready) if in_lobby => guest.person.is_ready = is_ready,
            Request::Weapon(weapon) if in_lobby => guest.person.weapon = weapon,
            Request::Team(team) if in_lobby => self.change_team(index, team),
            Request::Seat(wanted) if in_lobby && is_free => guest.person.seat = wanted,
            Request::Admin(password) => match self.access.judge_an_admin(password, guest.origin) {
                Guess::Right => {
                    log::info!("{:?} is an admin", guest.person.name);
                    guest.person.is_admin = true;
                }
                Guess::Wrong | Guess::TooSoon => guest.tell(&ToClient::News(News::NoAdmin)),
            },
            Request::Command(command) if is_admin => self.obey(seat, command),
            Request::Say { text, to_team } => {
                let (name, text) = (guest.person.name.clone(), CHAT.cut(&text));
                if !text.is_empty() && guest.chat.spend(1) {
                    let said = News::Said { name, team: seat.team, to_team, text };
                    self.tell_news(said, |person| !to_team || person.seat.team == seat.team);
                }
            }
            Request::Ping(at) if !in_lobby && could_be_on_a_map(at) && guest.pings.spend(1) => {
                self.game.iter_mut().for_each(|game| game.play.call_bots(seat.team, at));
                let pinged = News::Pinged { by: seat, at };
                self.tell_news(pinged, |person| person.seat.team == seat.team);
            }
            _ => {}
        }
    }

    /// The first free seat of the `wished` team, or else of the team with the fewest people. In a match that is a
    /// bot's, on a team that can still win.
    pub(super) fn free_seat(&self, wished: Option<Team>) -> Option<Seat> {
        let taken = || self.guests.iter().map(|guest| guest.person.seat);
        let people_in = |team| taken().filter(|seat| seat.team == team).count();
        let is_out = |team| self.game.as_ref().is_some_and(|game| game.is_out(team));
        let free =
            self.terms().seats().filter(|&seat| taken().all(|it| it != seat) && !is_out(seat.team));
        free.min_by_key(|seat| (Some(seat.team) != wished, people_in(seat.team)))
    }

    fn change_team(&mut self, index: usize, team: Team) {
        if self.guests[index].person.seat.team != team
            && let Some(seat) = self.free_seat(Some(team)).filter(|seat| seat.team == team)
        {
            self.guests[index].person.seat = seat;
        }
    }
}
