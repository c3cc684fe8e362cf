//! What has arrived on a link and waits to be polled.

use crate::{Closure, Fingerprint, limits::MOST_UNREAD_DATAGRAMS};
use std::collections::VecDeque;

/// Something that happened on a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    /// Comes first on a dialled link, with the server's fingerprint, and on both ends of a pair.
    Connected(Option<Fingerprint>),
    /// Messages arrive whole, once and in order.
    Message(Vec<u8>),
    /// Datagrams may be lost or overtaken.
    Datagram(Vec<u8>),
    /// Comes last, once.
    Closed(Closure),
}

#[derive(Default)]
pub struct Inbox {
    queue: VecDeque<Incoming>,
    datagrams: usize,
    /// The memory that unread messages take.
    pub message_bytes: usize,
    pub is_closed: bool,
}

impl Inbox {
    /// Does nothing after `Closed`. Too many datagrams push out the oldest.
    pub fn push(&mut self, incoming: Incoming) {
        if self.is_closed {
            return;
        }
        match &incoming {
            Incoming::Connected(_) => {}
            Incoming::Message(message) => self.message_bytes += weight(message),
            Incoming::Datagram(_) if self.datagrams < MOST_UNREAD_DATAGRAMS => self.datagrams += 1,
            Incoming::Datagram(_) => {
                let oldest = self.queue.iter().position(|it| matches!(it, Incoming::Datagram(_)));
                oldest.and_then(|index| self.queue.remove(index));
            }
            Incoming::Closed(_) => self.is_closed = true,
        }
        self.queue.push_back(incoming);
    }

    pub fn pop(&mut self) -> Option<Incoming> {
        let incoming = self.queue.pop_front()?;
        match &incoming {
            Incoming::Message(message) => self.message_bytes -= weight(message),
            Incoming::Datagram(_) => self.datagrams -= 1,
            Incoming::Connected(_) | Incoming::Closed(_) => {}
        }
        Some(incoming)
    }
}

/// Even an empty message takes a place in the queue.
fn weight(message: &[u8]) -> usize {
    message.len() + size_of::<Incoming>()
}
