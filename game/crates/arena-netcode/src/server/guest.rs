//! One person's seat and link, and the limits on what it may send.

use super::*;

/// An honest client needs one or two. The rest lets it catch up after a stall.
const MOST_READS_A_TICK: usize = 32;

pub(super) struct Guest {
    pub person: Person,
    pub token: Token,
    /// None while the person is cut off from a match.
    pub link: Option<Link>,
    /// Where its last link came from.
    pub origin: Option<Origin>,
    /// While there is both a link and a match.
    pub inputs: Option<InputBuffer>,
    /// Of the recording, on this link.
    pub delivery: Option<Delivery>,
    /// Their last link was closed on purpose.
    pub has_left: bool,
    pub chat: RateLimit,
    pub pings: RateLimit,
    /// Everyone is told of each, so they must not come in a flood.
    pub returns: RateLimit,
    messages: RateLimit,
}

/// Why a link is no more.
#[derive(Debug)]
pub(super) enum Departure {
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
            origin: None,
            inputs: None,
            delivery: None,
            has_left: false,
            chat: RateLimit::new(5, Duration::from_secs(1)),
            pings: RateLimit::new(3, Duration::from_secs(1)),
            returns: RateLimit::new(5, Duration::from_secs(5)),
            messages: RateLimit::new(100, Ticks::PERIOD * 3),
        }
    }

    /// Hands datagrams of match `number` to the input buffer, and adds the messages to `heard`.
    pub fn listen(&mut self, number: u32, heard: &mut Vec<ToServer>) -> Result<(), Departure> {
        let limits = [&mut self.chat, &mut self.pings, &mut self.returns, &mut self.messages];
        limits.into_iter().for_each(|limit| limit.refill(Ticks::PERIOD));
        let Some(link) = &self.link else { return Ok(()) };
        for incoming in std::iter::from_fn(|| link.poll()).take(MOST_READS_A_TICK) {
            match incoming {
                Incoming::Message(_) if !self.messages.spend(1) => {
                    return Err(Departure::SentAway(Failure::TooFast));
                }
                Incoming::Message(bytes) => {
                    let message = wire::decode(&bytes, wire::LARGEST_REQUEST);
                    heard.push(message.map_err(Departure::SentAway)?);
                }
                Incoming::Datagram(bytes) => {
                    if let Some(buffer) = &mut self.inputs
                        && let Some(bytes) = wire::unstamp(number, &bytes)
                    {
                        buffer.receive(bytes).map_err(|_| Departure::SentAway(Failure::Broken))?;
                    }
                }
                Incoming::Closed(Closure::Said(reason)) if reason == wire::GOODBYE => {
                    return Err(Departure::Goodbye);
                }
                Incoming::Closed(closure) => return Err(Departure::Lost(Failure::of(&closure))),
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
        self.inputs = None;
        if let Some(link) = self.link.take() {
            link.close(&why.reason());
        }
    }
}
