//! A client's link, and the links that replace it when it is cut off.

use crate::prelude::*;
use net::{Invite, Peer};

/// From the server's first answer. It is longer than a server makes anyone wait.
const WELCOME_DEADLINE: Ticks = Ticks::from_seconds(20);
const LONGEST_ABSENCE: Ticks = Ticks::from_seconds(180);
const REDIAL_GAP: Ticks = Ticks::from_seconds(1);

/// Makes a link to the server, which must have the fingerprint if there is one.
pub type Dialler = Box<dyn FnMut(Option<Fingerprint>) -> Link + Send>;

/// After the first, it accepts only the server that it met then.
pub fn dialler(invite: &Invite) -> Dialler {
    let invite = invite.clone();
    Box::new(move |met| {
        Link::dial(&Invite { fingerprint: met.or(invite.fingerprint), ..invite.clone() })
    })
}

pub struct Connection {
    link: Option<Link>,
    state: State,
    dialler: Option<Dialler>,
    pub fingerprint: Option<Fingerprint>,
    /// Since a link that had been welcomed was lost.
    absence: Option<Ticks>,
    past_traffic: Traffic,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Dialling,
    /// With the time that is left.
    AwaitingWelcome(Ticks),
    Welcomed,
    /// With the time that is left.
    Resting(Ticks),
}

impl Connection {
    pub fn new(link: Link, dialler: Option<Dialler>) -> Self {
        let (link, state, past_traffic) = (Some(link), State::Dialling, Traffic::default());
        Self { link, state, dialler, fingerprint: None, absence: None, past_traffic }
    }

    pub fn poll(&mut self) -> Option<Incoming> {
        let incoming = self.link.as_ref()?.poll()?;
        if let Incoming::Connected(fingerprint) = incoming {
            self.fingerprint = self.fingerprint.or(fingerprint);
            self.state = State::AwaitingWelcome(WELCOME_DEADLINE);
        }
        Some(incoming)
    }

    pub fn tick(&mut self) -> Result<(), Failure> {
        self.absence = self.absence.map(|absence| absence + Ticks(1));
        if self.absence > Some(LONGEST_ABSENCE) {
            return Err(Failure::TimedOut);
        }
        match &mut self.state {
            State::AwaitingWelcome(Ticks(0)) => return self.lose(&Closure::TimedOut),
            State::Resting(Ticks(0)) => {
                self.link = self.dialler.as_mut().map(|dial| dial(self.fingerprint));
                self.state = State::Dialling;
            }
            State::AwaitingWelcome(left) | State::Resting(left) => left.0 -= 1,
            State::Dialling | State::Welcomed => {}
        }
        Ok(())
    }

    /// The link has closed. This fails unless another is worth trying.
    pub fn lose(&mut self, closure: &Closure) -> Result<(), Failure> {
        let failure = Failure::of(closure);
        let may_pass = match failure {
            Failure::TimedOut | Failure::Unreachable | Failure::UnknownAddress => true,
            _ => matches!(closure, Closure::Busy | Closure::Broken),
        };
        let had_seat = self.is_welcomed() || self.absence.is_some();
        if !(may_pass && had_seat && self.dialler.is_some()) {
            return Err(failure);
        }
        self.hang_up();
        self.absence.get_or_insert_default();
        Ok(())
    }

    pub fn hang_up(&mut self) {
        self.past_traffic = self.traffic();
        self.state = State::Resting(REDIAL_GAP);
        if let Some(link) = self.link.take() {
            link.close(wire::GOODBYE);
        }
    }

    pub fn welcome(&mut self) {
        (self.state, self.absence) = (State::Welcomed, None);
    }

    /// Whether the present link has been.
    pub fn is_welcomed(&self) -> bool {
        self.state == State::Welcomed
    }

    pub fn is_in_memory(&self) -> bool {
        self.link.as_ref().is_some_and(Link::is_in_memory)
    }

    pub fn peer(&self) -> Option<Peer> {
        self.link.as_ref()?.peer()
    }

    pub fn send(&self, message: &[u8]) {
        self.link.iter().for_each(|link| link.send(message));
    }

    pub fn send_datagram(&self, datagram: &[u8]) {
        self.link.iter().for_each(|link| link.send_datagram(datagram));
    }

    pub fn traffic(&self) -> Traffic {
        self.link.iter().map(Link::traffic).fold(self.past_traffic, |past, present| Traffic {
            bytes_in: past.bytes_in + present.bytes_in,
            bytes_out: past.bytes_out + present.bytes_out,
        })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.hang_up();
    }
}
