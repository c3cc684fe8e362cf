//! What a link over a socket shares with the task that serves it.

use crate::{frame::Kind, inbox::Inbox, prelude::*};
use bytes::Bytes;
use std::mem;
use tokio::sync::{Notify, watch};

/// The bytes that a link has carried, with UDP and IP headers. What a relay wraps them in is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    /// Received.
    pub bytes_in: u64,
    /// Sent.
    pub bytes_out: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Figures {
    pub peer: Option<Peer>,
    pub round_trip: Duration,
    pub traffic: Traffic,
}

impl Figures {
    fn of(connection: &Connection) -> Self {
        let (paths, stats) = (connection.paths(), connection.stats());
        let path = paths.iter().find(|path| path.is_selected()).or_else(|| paths.iter().next());
        let peer = path.as_ref().map(|path| Peer::at(path.remote_addr()));
        let headers =
            8 + if matches!(peer, Some(Peer::Direct(SocketAddr::V6(_)))) { 40 } else { 20 };
        let traffic = Traffic {
            bytes_in: stats.udp_rx.bytes + stats.udp_rx.datagrams * headers,
            bytes_out: stats.udp_tx.bytes + stats.udp_tx.datagrams * headers,
        };
        Self { peer, round_trip: path.map(|path| path.rtt()).unwrap_or_default(), traffic }
    }
}

/// A connection holds its socket open, so only its last figures outlive it.
enum Path {
    Open(Connection),
    Shut(Figures),
}

pub struct Wire {
    pub role: Role,
    inbox: Mutex<Inbox>,
    /// Frames that QUIC has had no room for yet.
    unsent: Mutex<Vec<u8>>,
    path: Mutex<Path>,
    /// Set once, by whichever end first has a reason to stop.
    closure: watch::Sender<Option<Closure>>,
    polled: Notify,
    written: Notify,
}

impl Wire {
    pub fn new(role: Role) -> Arc<Self> {
        Arc::new(Self {
            role,
            inbox: Mutex::default(),
            unsent: Mutex::default(),
            path: Mutex::new(Path::Shut(Figures::default())),
            closure: watch::Sender::new(None),
            polled: Notify::new(),
            written: Notify::new(),
        })
    }

    pub fn poll(&self) -> Option<Incoming> {
        lock(&self.inbox).pop().inspect(|_| self.polled.notify_one())
    }

    pub fn send(&self, message: &[u8]) {
        if message.len() > self.role.largest_sent {
            return self.end(Closure::TooLarge);
        }
        let mut unsent = lock(&self.unsent);
        if unsent.len() + message.len() > self.role.most_unsent {
            self.end(Closure::TooSlow);
        } else if !self.has_ended() {
            frame::append(&mut unsent, Kind::Message, message);
            self.written.notify_one();
        }
    }

    pub fn send_datagram(&self, datagram: &[u8]) {
        if let Path::Open(connection) = &*lock(&self.path)
            && !self.has_ended()
        {
            // It fails only on a connection that is lost, which the reader reports.
            _ = connection.send_datagram(Bytes::copy_from_slice(datagram));
        }
    }

    pub fn end(&self, closure: Closure) {
        let mut inbox = lock(&self.inbox);
        if !inbox.is_closed {
            inbox.push(Incoming::Closed(closure.clone()));
            self.closure.send_replace(Some(closure));
            self.written.notify_one();
        }
    }

    pub fn has_ended(&self) -> bool {
        self.closure.borrow().is_some()
    }

    pub async fn ended(&self) -> Closure {
        let mut closure = self.closure.subscribe();
        let closure = closure.wait_for(Option::is_some).await;
        closure.ok().and_then(|closure| closure.clone()).unwrap_or(Closure::Broken)
    }

    pub fn deliver(&self, incoming: Incoming) {
        lock(&self.inbox).push(incoming);
    }

    /// Waits until the owner has read enough to make room for another message.
    pub async fn room(&self) {
        while lock(&self.inbox).message_bytes >= self.role.most_unread {
            self.polled.notified().await;
        }
    }

    /// Waits for frames to write. `None` when the link has ended and none are left.
    pub async fn take_unsent(&self) -> Option<Vec<u8>> {
        loop {
            let has_ended = self.has_ended();
            let unsent = mem::take(&mut *lock(&self.unsent));
            if !unsent.is_empty() {
                return Some(unsent);
            } else if has_ended {
                return None;
            }
            self.written.notified().await;
        }
    }

    pub fn attach(&self, connection: &Connection) {
        *lock(&self.path) = Path::Open(connection.clone());
    }

    pub fn detach(&self) {
        let figures = self.figures();
        *lock(&self.path) = Path::Shut(figures);
        *lock(&self.unsent) = Vec::new();
    }

    pub fn figures(&self) -> Figures {
        match &*lock(&self.path) {
            Path::Open(connection) => Figures::of(connection),
            Path::Shut(figures) => *figures,
        }
    }
}
