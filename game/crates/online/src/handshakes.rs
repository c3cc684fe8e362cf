//! Links that have yet to say a hello that lets them in.

use crate::prelude::*;

const MOST_WAITING: usize = 64;
const HELLO_DEADLINE: Ticks = Ticks::from_seconds(10);

const MOST_READS_A_TICK: usize = 4;

pub struct Handshakes {
    protocol: Protocol,
    waiting: VecDeque<Waiting>,

    /// Strangers must not be able to fill the log.
    log_lines: RateLimit,
    unlogged: u64,
    /// For good, and the server with it.
    pub is_closed: bool,
}

struct Waiting {
    link: Link,
    is_host: bool,
    left: Ticks,
    greeting: Option<Greeting>,
}

/// Someone who may come in, if there is a seat.
pub struct Arrival {
    pub link: Link,
    pub is_host: bool,
    pub greeting: Greeting,
}

impl Handshakes {
    pub fn new(protocol: Protocol) -> Self {
        let log_lines = RateLimit::new(30, Duration::from_secs(1));
        Self { protocol, waiting: VecDeque::new(), log_lines, unlogged: 0, is_closed: false }
    }

    /// Dropping the oldest means that silent links cannot keep a prompt one out.
    pub fn admit(&mut self, link: Link, is_host: bool) {
        if self.is_closed {
            return link.close(&Failure::ServerStopped.reason());
        }
        if self.waiting.len() >= MOST_WAITING
            && let Some(oldest) = self.waiting.iter().position(|it| !it.is_host)
            && let Some(oldest) = self.waiting.remove(oldest)
        {
            self.refuse(&oldest.link, Failure::TimedOut);
        }
        let waiting = Waiting { link, is_host, left: HELLO_DEADLINE, greeting: None };
        self.waiting.push_back(waiting);
    }

    /// A token that `is_known` needs nothing of `access`.
    pub fn tick(
        &mut self,
        access: &mut AccessControl,
        is_known: impl Fn(Token) -> bool,
    ) -> Vec<Arrival> {
        self.log_lines.refill(Ticks::PERIOD);
        access.tick();
        let mut arrivals = Vec::new();
        for mut waiting in std::mem::take(&mut self.waiting) {
            match self.examine(&mut waiting, access, &is_known) {
                Ok(Some(greeting)) => {
                    let Waiting { link, is_host, .. } = waiting;
                    arrivals.push(Arrival { link, is_host, greeting });
                }
                Ok(None) => self.waiting.push_back(waiting),
                Err(why) => self.refuse(&waiting.link, why),
            }
        }
        arrivals
    }

    fn examine(
        &self,
        waiting: &mut Waiting,
        access: &mut AccessControl,
        is_known: impl Fn(Token) -> bool,
    ) -> Result<Option<Greeting>, Failure> {
        waiting.listen(self.protocol)?;
        waiting.left.count_down();
        let is_late = waiting.left.0 == 0;
        let Some(greeting) = &waiting.greeting else {
            return if is_late { Err(Failure::TimedOut) } else { Ok(None) };
        };

        let is_new = !waiting.is_host && !greeting.token.is_some_and(is_known);
        if is_new && !access.admits(greeting, waiting.link.origin())? {
            return if is_late { Err(Failure::TooFast) } else { Ok(None) };
        }
        Ok(waiting.greeting.take())
    }

    pub fn refuse(&mut self, link: &Link, why: Failure) {
        if self.log_lines.spend(1) {
            if self.unlogged > 0 {
                log::warn!("refused {} more", std::mem::take(&mut self.unlogged));
            }
            log::warn!("refused {}: {why:?}", address_of(link));
        } else {
            self.unlogged += 1;
        }
        link.close(&why.reason());
    }

    pub fn close(&mut self) {
        self.is_closed = true;
        self.waiting.drain(..).for_each(|it| it.link.close(&Failure::ServerStopped.reason()));
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}

impl Waiting {
    /// What follows the hello stays in the link, for when it has a seat.
    fn listen(&mut self, protocol: Protocol) -> Result<(), Failure> {
        for _ in 0..MOST_READS_A_TICK {
            if self.greeting.is_some() {
                break;
            }
            match self.link.poll() {
                Some(Incoming::Message(bytes)) => {
                    self.greeting = Some(Greeting::decode(&bytes, protocol)?)
                }
                Some(Incoming::Closed(closure)) => return Err(Failure::of(&closure)),
                Some(Incoming::Connected(_) | Incoming::Datagram(_)) => {}
                None => break,
            }
        }
        Ok(())
    }
}

/// For logs.
pub fn address_of(link: &Link) -> String {
    link.peer()
        .map_or(if link.is_in_memory() { "this program" } else { "a caller" }.into(), |peer| {
            peer.to_string()
        })
}
