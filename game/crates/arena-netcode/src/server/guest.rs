//! One person's seat and link, and the limits on what it may send.

use crate::{
    Failure, Person, Token,
    allowance::Allowance,
    play::Feed,
    wire::{self, ToClient, ToServer},
};
use arena_rules::Ticks;
use net::{Closure, Incoming, Link};
use std::net::IpAddr;

/// An honest client needs one or two. The rest lets it catch up after a stall.
const MOST_READS_A_TICK: usize = 32;

pub(super) struct Guest {
    pub person: Person,
    pub token: Token,
    /// None while the person is cut off from a match.
    pub link: Option<Link>,
    /// Where its last link came from.
    pub household: Option<IpAddr>,
    /// While there is both a link and a match.
    pub feed: Option<Feed>,
    pub chat: Allowance,
    pub pings: Allowance,
    /// Everyone is told of each, so they must not come in a flood.
    pub returns: Allowance,
    messages: Allowance,
}

/// Why a link is no more.
#[derive(Debug)]
pub(super) enum Parting {
    Goodbye,
    Lost(Failure),
    SentAway(Failure),
}

impl Guest {
    pub fn new(person: Person, token: Token) -> Self {
        Self {
            person,
            token,
            link: None,
            household: None,
            feed: None,
            chat: Allowance::new(5, Ticks::seconds(1)),
            pings: Allowance::new(3, Ticks::seconds(1)),
            returns: Allowance::new(5, Ticks::seconds(5)),
            messages: Allowance::new(100, Ticks(3)),
        }
    }

    /// Hands datagrams of match `number` to the feed, and adds the messages to `heard`.
    pub fn listen(&mut self, number: u32, heard: &mut Vec<ToServer>) -> Result<(), Parting> {
        let allowances = [&mut self.chat, &mut self.pings, &mut self.returns, &mut self.messages];
        allowances.into_iter().for_each(Allowance::tick);
        let Some(link) = &self.link else { return Ok(()) };
        for incoming in std::iter::from_fn(|| link.poll()).take(MOST_READS_A_TICK) {
            match incoming {
                Incoming::Message(_) if !self.messages.spend() => {
                    return Err(Parting::SentAway(Failure::TooFast));
                }
                Incoming::Message(bytes) => {
                    let message = wire::decode(&bytes, wire::LARGEST_REQUEST);
                    heard.push(message.map_err(Parting::SentAway)?);
                }
                Incoming::Datagram(bytes) => {
                    if let (Some(feed), Some(bytes)) =
                        (&mut self.feed, wire::unstamp(number, &bytes))
                    {
                        feed.receive(bytes).map_err(|_| Parting::SentAway(Failure::Broken))?;
                    }
                }
                Incoming::Closed(Closure::Said(reason)) if reason == wire::GOODBYE => {
                    return Err(Parting::Goodbye);
                }
                Incoming::Closed(closure) => return Err(Parting::Lost(Failure::of(&closure))),
                Incoming::Connected(_) => {}
            }
        }
        Ok(())
    }

    pub fn tell(&self, message: &ToClient) {
        if let Some(link) = &self.link {
            link.send(&wire::encode(message));
        }
    }

    /// Closes the link, if it is still open.
    pub fn hang_up(&mut self, why: Failure) {
        self.feed = None;
        if let Some(link) = self.link.take() {
            link.close(&why.reason());
        }
    }
}
