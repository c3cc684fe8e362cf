//! Seats, spectators and one duel after another.

use crate::{
    Bout, Player, Room, Terms,
    referee::Referee,
    room::MOST_SPECTATORS,
    wire::{self, PROTOCOL, Request, Update},
};
use duel_rules::{Outcome, Roster, Seat};
use net::{Closure, Incoming, Link, Listing, Pass, RateLimit};
use online::{
    AccessControl, Arrival, Digest, Failure, Handshakes, Host, Token, distinct_name, secret_seed,
    wire::{GOODBYE, LARGEST_REQUEST, decode, encode},
};
use std::time::Duration;
use ticks::Ticks;

/// In all, in one duel: leaving and coming back cannot stop the clock for ever.
pub(crate) const LONGEST_ABSENCE: Ticks = Ticks::from_seconds(90);
const MOST_READS_A_TICK: usize = 16;

/// How a server starts. It admits only those who hold its invite.
#[derive(Clone, Default)]
pub struct Config {
    /// On the LAN, where it gives its invite to anyone.
    pub is_listed: bool,
}

struct Guest {
    player: Player,
    token: Token,
    seat: Option<Seat>,
    wants_a_seat: bool,
    /// None while they are cut off.
    link: Option<Link>,
    absence: Ticks,
    requests: RateLimit,
}

impl Guest {
    fn as_told(&self) -> Player {
        Player {
            awaited: self.link.is_none().then(|| LONGEST_ABSENCE - self.absence),
            ..self.player.clone()
        }
    }
}

/// A room for two and their spectators. Its only clock is [`Host::tick`].
pub struct Server {
    roster: Roster,
    roster_digest: Digest,
    config: Config,
    terms: Terms,
    handshakes: Handshakes,
    access: AccessControl,
    /// In the order in which they came.
    guests: Vec<Guest>,
    referee: Option<Referee>,
    is_playing: bool,
    /// Everyone is told of each.
    joins: RateLimit,
    has_news: bool,
}

impl Server {
    pub fn new(roster: &Roster, config: Config) -> Self {
        Self {
            roster: roster.clone(),
            roster_digest: wire::digest_of(roster),
            config,
            terms: Terms::default(),
            handshakes: Handshakes::new(PROTOCOL),
            access: AccessControl::new(true, None, None),
            guests: Vec::new(),
            referee: None,
            is_playing: false,
            joins: RateLimit::new(20, Duration::from_secs(1)),
            has_news: false,
        }
    }

    /// The host needs no pass, has the first seat and sets the terms. The server closes when they leave.
    pub fn admit_host(&mut self, link: Link) {
        self.handshakes.admit(link, true);
    }

    fn in_seat(&self, seat: Seat) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.seat == Some(seat))
    }

    fn receive(&mut self, Arrival { link, is_host, greeting }: Arrival) {
        let known = self.guests.iter().position(|guest| Some(guest.token) == greeting.token);
        let spectators = self.guests.iter().filter(|guest| guest.seat.is_none()).count();
        let is_seat_free = !greeting.watches && self.in_seat(Seat::Two).is_none();
        let token = match greeting.token {
            None => return self.handshakes.refuse(&link, Failure::Broken),
            Some(_) if !self.joins.spend(1) => {
                return self.handshakes.refuse(&link, Failure::TooFast);
            }
            Some(_) if known.is_none() && !is_seat_free && spectators >= MOST_SPECTATORS => {
                return self.handshakes.refuse(&link, Failure::Full);
            }
            Some(token) => token,
        };
        self.has_news = true;
        if let Some(index) = known {
            let old = self.guests[index].link.replace(link);
            return old.into_iter().for_each(|old| old.close(&Failure::SeatTaken.reason()));
        }
        let names = Vec::from_iter(self.guests.iter().map(|guest| guest.player.name.as_str()));
        self.guests.push(Guest {
            player: Player {
                name: distinct_name(&greeting.name, &names),
                pick: None,
                wins: 0,
                awaited: None,
            },
            token,
            seat: is_host.then_some(Seat::One),
            wants_a_seat: !greeting.watches,
            link: Some(link),
            absence: Ticks::ZERO,
            requests: RateLimit::new(60, Ticks::PERIOD * 3),
        });
        self.fill_the_seat();
    }

    /// With whoever has waited longest.
    fn fill_the_seat(&mut self) {
        if self.in_seat(Seat::Two).is_none()
            && let Some(next) =
                self.guests.iter_mut().find(|it| it.seat.is_none() && it.wants_a_seat)
        {
            next.seat = Some(Seat::Two);
            self.guests.iter_mut().for_each(|guest| guest.player.wins = 0);
        }
    }

    /// Returns whether the guest keeps its place.
    fn hear(&mut self, index: usize) -> bool {
        self.guests[index].requests.refill(Ticks::PERIOD);
        for _ in 0..MOST_READS_A_TICK {
            let guest = &mut self.guests[index];
            let Some(link) = &guest.link else { break };
            let request = match link.poll() {
                None => break,
                Some(Incoming::Connected(_) | Incoming::Datagram(_)) => continue,
                Some(Incoming::Closed(closure)) => {
                    (guest.link, self.has_news) = (None, true);
                    // A game that is closed in a duel may be started again.
                    return guest.seat.is_some()
                        && (self.is_playing || closure != Closure::Said(GOODBYE.into()));
                }
                Some(Incoming::Message(_)) if !guest.requests.spend(1) => Err(Failure::TooFast),
                Some(Incoming::Message(bytes)) => decode(&bytes, LARGEST_REQUEST),
            };
            match (request, guest.seat) {
                (Ok(request), Some(seat)) => self.obey(index, seat, request),
                (Ok(_), None) => {}
                (Err(why), _) => {
                    link.close(&why.reason());
                    return false;
                }
            }
        }
        let guest = &mut self.guests[index];
        guest.absence.0 += u32::from(guest.link.is_none());
        guest.absence < LONGEST_ABSENCE
    }

    fn obey(&mut self, index: usize, seat: Seat, request: Request) {
        let before = self.room();
        match (request, self.referee.as_mut().filter(|_| self.is_playing)) {
            (Request::Pick(pick), None) => {
                self.guests[index].player.pick = pick.filter(|&it| it < self.roster.fighters.len());
            }
            (Request::Terms(terms), None) if seat == Seat::One && terms.fit(&self.roster) => {
                self.terms = terms;
            }
            (Request::Commit(turn, it), Some(referee)) if turn.seat == seat => {
                referee.commit(turn, it)
            }
            (Request::Reveal(turn, it), Some(referee)) if turn.seat == seat => {
                referee.reveal(turn, it)
            }
            (Request::Concede(number), Some(referee)) if number == referee.bout.number => {
                referee.forfeit(seat)
            }
            _ => {}
        }
        // Clients answer each update, so one without news would go back and forth for ever.
        self.has_news |= self.room() != before;
    }

    fn send_away(&mut self, index: usize) {
        self.has_news = true;
        match self.guests.remove(index).seat {
            Some(Seat::One) => self.close(),
            Some(seat) => {
                self.referee.iter_mut().for_each(|referee| referee.forfeit(seat));
                self.end_the_bout();
                self.fill_the_seat();
            }
            None => {}
        }
    }

    fn begin_a_bout(&mut self, room: Room) {
        let [Some(one), Some(two)] = room.players else { return };
        let (Some(first), Some(second)) = (one.pick, two.pick) else { return };
        let drawn = || secret_seed().dice("stage").index(self.roster.stages.len());
        let bout = Bout {
            number: room.bout.map_or(1, |last| last.number + 1),
            names: [one.name, two.name],
            fighters: [first, second],
            stage: room.terms.stage.unwrap_or_else(drawn),
            rounds: Vec::new(),
            commitments: [None; 2],
            time_left: Ticks::ZERO,
            forfeit: None,
        };
        self.referee = Some(Referee::new(bout, &self.roster, room.terms.turn));
        (self.is_playing, self.has_news) = (true, true);
        for guest in &mut self.guests {
            (guest.player.pick, guest.absence) = (None, Ticks::ZERO);
        }
    }

    /// If it has an outcome.
    fn end_the_bout(&mut self) {
        let (true, Some(outcome)) =
            (self.is_playing, self.referee.as_ref().and_then(Referee::outcome))
        else {
            return;
        };
        (self.is_playing, self.has_news) = (false, true);
        for guest in &mut self.guests {
            guest.player.wins += u32::from(guest.seat.map(Outcome::Won) == Some(outcome));
        }
    }

    fn room(&self) -> Room {
        let spectators = self.guests.iter().filter(|guest| guest.seat.is_none());
        Room {
            players: Seat::BOTH.map(|seat| self.in_seat(seat).map(Guest::as_told)),
            spectators: spectators.map(|guest| guest.player.name.clone()).collect(),
            terms: self.terms,
            pass: self.access.pass,
            bout: self.referee.as_ref().map(|referee| referee.bout.clone()),
        }
    }

    fn publish(&mut self) {
        if std::mem::take(&mut self.has_news) {
            for Guest { seat, link, .. } in &self.guests {
                let update = Update { roster: self.roster_digest, seat: *seat, room: self.room() };
                link.iter().for_each(|link| link.send(&encode(&update)));
            }
        }
    }
}

impl Host for Server {
    fn admit(&mut self, link: Link) {
        self.handshakes.admit(link, false);
    }

    fn tick(&mut self) {
        self.joins.refill(Ticks::PERIOD);
        let is_known = |token| self.guests.iter().any(|guest| guest.token == token);
        for arrival in self.handshakes.tick(&mut self.access, is_known) {
            self.receive(arrival);
        }
        let mut index = 0;
        while index < self.guests.len() {
            if self.hear(index) { index += 1 } else { self.send_away(index) }
        }
        let are_both_here = Seat::BOTH
            .into_iter()
            .all(|seat| self.in_seat(seat).is_some_and(|it| it.link.is_some()));
        match &mut self.referee {
            Some(referee) if self.is_playing => referee.tick(are_both_here),
            _ if are_both_here && self.has_news => self.begin_a_bout(self.room()),
            _ => {}
        }
        self.end_the_bout();
        self.publish();
    }

    fn listing(&self) -> Listing {
        Listing {
            name: self.in_seat(Seat::One).map(|host| host.player.name.clone()).unwrap_or_default(),
            game: PROTOCOL.game.to_string(),
            people: self.guests.iter().filter(|guest| guest.seat.is_some()).count() as u8,
            seats: 2,
            has_password: false,
            is_locked: false,
            is_playing: self.is_playing,
        }
    }

    fn is_listed(&self) -> bool {
        self.config.is_listed
    }

    fn pass(&self) -> Option<Pass> {
        self.access.pass
    }

    /// Its host is always there.
    fn is_idle(&self) -> bool {
        false
    }

    fn is_closed(&self) -> bool {
        self.handshakes.is_closed
    }

    fn close(&mut self) {
        self.handshakes.close();
        let links = self.guests.drain(..).filter_map(|guest| guest.link);
        links.for_each(|link| link.close(&Failure::HostLeft.reason()));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.close();
    }
}
