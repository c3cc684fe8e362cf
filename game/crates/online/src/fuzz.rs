//! What the `messages` fuzzer needs for either game. A real server and real clients talk through
//! memory, and its input says what they do and how their bytes are changed on the way.

use crate::prelude::*;
use serde::de::DeserializeOwned;
use std::sync::mpsc;

const MOST_STEPS: usize = 64;

/// One thing that an input asks for. The first number picks a client.
#[derive(Deserialize)]
pub enum Step<Deed> {
    /// So many ticks.
    Wait(u8),
    Do(u8, Deed),
    Meddle(u8, Lane, Trick),
    Cut(u8),
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub enum Lane {
    MessagesUp,
    MessagesDown,
    DatagramsUp,
    DatagramsDown,
}

#[derive(Deserialize)]
pub enum Trick {
    Send(Vec<u8>),
    /// The rest wait for the next that comes along. With nothing `removed`, it overwrites.
    Change {
        at: u16,
        removed: Option<u8>,
        added: Vec<u8>,
    },
    Repeat,
    Lose,
    /// Lets one by, so that a later trick meets the one after.
    Spare,
}

/// The steps in `input`, as `postcard`. Bytes that are none are passed over.
pub fn steps<Deed: DeserializeOwned>(mut input: &[u8]) -> Vec<Step<Deed>> {
    let mut steps = Vec::new();
    while !input.is_empty() && steps.len() < MOST_STEPS {
        input = postcard::take_from_bytes(input).map_or(&input[1..], |(step, rest)| {
            steps.push(step);
            rest
        });
    }
    steps
}

/// Carries the links of one client to its server.
pub struct Cable {
    dialled: mpsc::Receiver<Link>,
    /// Towards the client, and towards the server.
    ends: Option<[Link; 2]>,
    tricks: Vec<(Lane, Trick)>,
}

impl Cable {
    /// With the dialler for its client.
    pub fn with_dialler() -> (Self, Dialler) {
        let (sender, dialled) = mpsc::channel();
        let dial = move |_| {
            let (near, far) = Link::pair();
            _ = sender.send(far);
            near
        };
        (Self { dialled, ends: None, tricks: Vec::new() }, Box::new(dial))
    }

    pub fn cut(&mut self) {
        self.ends = None;
    }

    pub fn meddle(&mut self, lane: Lane, trick: Trick) {
        match trick {
            Trick::Send(bytes) => self.send(lane, &bytes),
            waiting => self.tricks.push((lane, waiting)),
        }
    }

    /// Call it in each tick. Returns a link for the server to admit, if the client has dialled.
    pub fn carry(&mut self) -> Option<Link> {
        let caller = self.dialled.try_recv().ok().map(|client| {
            let (near, far) = Link::pair();
            self.ends = Some([client, near]);
            far
        });
        let ways =
            [(Lane::MessagesUp, Lane::DatagramsUp), (Lane::MessagesDown, Lane::DatagramsDown)];
        for (from, (messages, datagrams)) in ways.into_iter().enumerate() {
            while let Some(incoming) = self.ends.as_ref().and_then(|ends| ends[from].poll()) {
                match incoming {
                    Incoming::Message(bytes) => self.pass_on(messages, bytes),
                    Incoming::Datagram(bytes) => self.pass_on(datagrams, bytes),
                    Incoming::Closed(Closure::Said(reason)) => {
                        self.ends.iter().for_each(|ends| ends[1 - from].close(&reason));
                    }
                    Incoming::Connected(_) | Incoming::Closed(_) => {}
                }
            }
        }
        caller
    }

    /// Changes add up, until another kind of trick.
    fn pass_on(&mut self, lane: Lane, mut bytes: Vec<u8>) {
        while let Some(index) = self.tricks.iter().position(|(own, _)| *own == lane) {
            match self.tricks.remove(index).1 {
                Trick::Change { at, removed, added } => {
                    let start = usize::from(at) % (bytes.len() + 1);
                    let end = bytes.len().min(start + removed.map_or(added.len(), usize::from));
                    bytes.splice(start..end, added);
                }
                Trick::Repeat => self.send(lane, &bytes),
                Trick::Lose => return,
                Trick::Spare | Trick::Send(_) => break,
            }
        }
        self.send(lane, &bytes);
    }

    fn send(&self, lane: Lane, bytes: &[u8]) {
        let Some([client, server]) = &self.ends else { return };
        match lane {
            Lane::MessagesUp => server.send(bytes),
            Lane::MessagesDown => client.send(bytes),
            Lane::DatagramsUp => server.send_datagram(bytes),
            Lane::DatagramsDown => client.send_datagram(bytes),
        }
    }
}
