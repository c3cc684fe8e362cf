//! One person's end of a room.

use crate::{
    Bout, Play, Room, Terms,
    wire::{self, LARGEST_UPDATE, PROTOCOL, Request, Update},
};
use duel_rules::{Roster, Seat, Slot};
use net::{Incoming, Invite, Link};
use online::{
    Connection, Dialler, Digest, Failure, Greeting, Hello, Met, Token,
    wire::{decode, encode},
};
use ticks::Ticks;

const MOST_READS_A_TICK: usize = 32;

/// Its only clock is [`tick`](Self::tick).
pub struct Client {
    connection: Connection,
    greeting: Greeting,
    /// It is never sent: the server gets a token that is derived from it.
    secret: Token,
    roster: Roster,
    roster_digest: Digest,
    /// Its `bout` has been moved into `play`.
    room: Option<Room>,
    seat: Option<Seat>,
    play: Option<Play>,
    failure: Option<Failure>,
}

impl Client {
    /// Says hello on `link`, and ends when that does.
    pub fn new(link: Link, roster: &Roster, hello: Hello) -> Self {
        Self::on(Connection::new(link, None), roster, hello)
    }

    /// When it is cut off, it dials again.
    pub fn dial(invite: &Invite, roster: &Roster, hello: Hello) -> Self {
        Self::dial_with(online::dialler(invite), roster, hello).with_pass(invite.pass)
    }

    pub(crate) fn dial_with(mut dialler: Dialler, roster: &Roster, hello: Hello) -> Self {
        Self::on(Connection::new(dialler(None), Some(dialler)), roster, hello)
    }

    pub fn with_pass(mut self, pass: Option<net::Pass>) -> Self {
        self.greeting.pass = pass;
        self
    }

    fn on(connection: Connection, roster: &Roster, hello: Hello) -> Self {
        let secret = hello.token.unwrap_or_else(Token::random);
        Self {
            connection,
            greeting: Hello { token: Some(secret.derive(b"seat")), ..hello }.into(),
            secret,
            roster: roster.clone(),
            roster_digest: wire::digest_of(roster),
            room: None,
            seat: None,
            play: None,
            failure: None,
        }
    }

    /// Call it 60 times a second.
    pub fn tick(&mut self) {
        if self.failure.is_some() {
            return;
        }
        if let Err(failure) = self.read().and_then(|()| self.connection.tick()) {
            self.failure = Some(self.greeting.explain(failure));
            return self.connection.hang_up();
        }
        let (Some(room), true) = (&mut self.room, self.connection.is_welcomed()) else { return };
        room.players
            .iter_mut()
            .flatten()
            .flat_map(|it| &mut it.awaited)
            .for_each(Ticks::count_down);
        if let Some(play) = self.play.as_mut().filter(|_| room.is_whole()) {
            play.tick().into_iter().for_each(|slot| self.choose(slot));
        }
    }

    fn read(&mut self) -> Result<(), Failure> {
        for _ in 0..MOST_READS_A_TICK {
            match self.connection.poll() {
                Some(Incoming::Connected(_)) => {
                    self.connection.send(&self.greeting.encode(PROTOCOL))
                }
                Some(Incoming::Message(bytes)) => self.follow(decode(&bytes, LARGEST_UPDATE)?)?,
                Some(Incoming::Closed(closure)) => self.connection.lose(&closure)?,
                Some(Incoming::Datagram(_)) => {}
                None => break,
            }
        }
        Ok(())
    }

    fn follow(&mut self, Update { roster, seat, room }: Update) -> Result<(), Failure> {
        if roster != self.roster_digest {
            return Err(Failure::OtherRoster);
        }
        let mut room = room.checked(&self.roster).ok_or(Failure::Broken)?;
        match (room.bout.take(), &mut self.play) {
            (Some(bout), Some(play)) if bout.number == play.bout.number => {
                play.follow(bout).ok_or(Failure::Broken)?;
            }
            (Some(bout), _) => self.begin(bout, seat, room.terms.turn).ok_or(Failure::Broken)?,
            (None, Some(_)) => return Err(Failure::Broken),
            (None, None) => {}
        }
        self.connection.welcome();
        self.greeting.pass = room.pass.or(self.greeting.pass);
        (self.room, self.seat) = (Some(room), seat);
        self.send_what_is_due();
        Ok(())
    }

    /// None if the server is passing off a duel that this client had no say in, or is taking one back.
    fn begin(&mut self, bout: Bout, seat: Option<Seat>, turn: Ticks) -> Option<()> {
        let mut play = Play::new(bout, seat, turn, &self.roster)?;
        // Someone else may have had the seat in a duel that is over.
        play.seat = seat.filter(|_| play.outcome().is_none());
        if self.room.is_none() {
            // A game that has just started has only the server's word for what went before.
            play.recall(self.secret);
        } else if let Some(seat) = play.seat {
            let is_free = self
                .play
                .as_ref()
                .is_none_or(|last| last.seat.is_none() || last.outcome().is_some());
            (is_free && play.rounds.is_empty() && !play.is_ready(seat)).then_some(())?;
        }
        self.play
            .as_ref()
            .is_none_or(|last| last.bout.number < play.bout.number)
            .then(|| self.play = Some(play))
    }

    fn send_what_is_due(&self) {
        self.play.iter().filter_map(Play::due).for_each(|request| self.ask(&request));
    }

    fn ask(&self, request: &Request) {
        if self.connection.is_welcomed() {
            self.connection.send(&encode(request));
        }
    }

    /// Says that it is ready with that fighter, or with none that it is not. A duel begins once both are.
    pub fn pick(&self, fighter: Option<usize>) {
        self.ask(&Request::Pick(fighter));
    }

    /// Only the host's count.
    pub fn propose(&self, terms: Terms) {
        self.ask(&Request::Terms(terms));
    }

    /// Commits to `slot` for the next round, if it can be used and nothing has been chosen yet.
    pub fn choose(&mut self, slot: Slot) {
        if self.play.as_mut().is_some_and(|play| play.choose(slot, self.secret)) {
            self.send_what_is_due();
        }
    }

    pub fn concede(&self) {
        self.play.iter().for_each(|play| self.ask(&Request::Concede(play.bout.number)));
    }

    /// From the server's first answer on. Its duel is in [`play`](Self::play).
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// None for a spectator.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The running duel, or else the last.
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_welcomed()
    }

    /// Why it has ended, for good.
    pub fn failure(&self) -> Option<Failure> {
        self.failure
    }

    /// What is worth keeping of the server. Its token is the secret, for a later [`Hello`].
    pub fn met(&self) -> Option<Met> {
        let room = self.room.as_ref()?;
        let name = room.players[0].as_ref()?.name.clone();
        Some(Met {
            fingerprint: self.connection.fingerprint?,
            token: self.secret,
            name,
            pass: room.pass,
        })
    }
}
