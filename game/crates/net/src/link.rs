//! One end of a connection, over a socket or in memory.

use crate::{inbox::Inbox, prelude::*, wire::Figures};

/// One end of a connection. No method waits, and none fails: what goes wrong ends the link, and
/// [`poll`](Self::poll) then says why.
///
/// Dropping it without [`close`](Self::close) tells the other end [`Closure::Broken`]. Dropping a
/// dialled link just after `close` waits up to half a second, so that the reason gets out even if
/// the process is ending.
pub struct Link(End);

enum End {
    Socket { wire: Arc<Wire>, dialling: Option<Task>, origin: Option<Origin> },
    Memory { own: Arc<Mutex<Inbox>>, other: Arc<Mutex<Inbox>> },
}

impl Link {
    /// Starts to connect. Messages sent meanwhile wait, and datagrams are lost.
    pub fn dial(invite: &Invite) -> Self {
        let wire = Wire::new(Role::CLIENT);
        let dialling = Task::spawn(dial::run(invite.clone(), wire.clone()));
        let dialling = dialling.inspect_err(|_| wire.end(Closure::Broken)).ok();
        Self(End::Socket { wire, dialling, origin: None })
    }

    /// Two like ends that deliver at once, with no thread or socket. Each may send what a server
    /// may, as often as it likes.
    pub fn pair() -> (Self, Self) {
        let [first, second] = [(); 2].map(|()| {
            let mut inbox = Inbox::default();
            inbox.push(Incoming::Connected(None));
            Arc::new(Mutex::new(inbox))
        });
        let mirrored = End::Memory { own: second.clone(), other: first.clone() };
        (Self(End::Memory { own: first, other: second }), Self(mirrored))
    }

    pub(crate) fn accepted(wire: Arc<Wire>, caller: Peer) -> Self {
        Self(End::Socket { wire, dialling: None, origin: Some(caller.origin()) })
    }

    /// The next thing that has happened, if any.
    pub fn poll(&self) -> Option<Incoming> {
        match &self.0 {
            End::Socket { wire, .. } => wire.poll(),
            End::Memory { own, .. } => lock(own).pop(),
        }
    }

    /// Sends a message, which arrives in order unless the link ends.
    pub fn send(&self, message: &[u8]) {
        match &self.0 {
            End::Socket { wire, .. } => wire.send(message),
            End::Memory { .. } if message.len() > LARGEST_MESSAGE => self.end(Closure::TooLarge),
            End::Memory { other, .. } if lock(other).message_bytes > Role::CLIENT.most_unread => {
                self.end(Closure::TooSlow);
            }
            End::Memory { other, .. } => lock(other).push(Incoming::Message(message.into())),
        }
    }

    /// Sends at most [`LARGEST_DATAGRAM`] bytes, which may be lost.
    pub fn send_datagram(&self, datagram: &[u8]) {
        match &self.0 {
            _ if datagram.len() > LARGEST_DATAGRAM => self.end(Closure::TooLarge),
            End::Socket { wire, .. } => wire.send_datagram(datagram),
            End::Memory { other, .. } => lock(other).push(Incoming::Datagram(datagram.into())),
        }
    }

    /// Ends the link after the messages already sent. Both ends then poll [`Closure::Said`] with
    /// the first 256 bytes of `reason`.
    pub fn close(&self, reason: &[u8]) {
        self.end(Closure::said(reason));
    }

    /// The smoothed time there and back. Zero in memory and before connecting.
    pub fn round_trip(&self) -> Duration {
        self.figures().round_trip
    }

    /// What has crossed the network, so nothing for a pair.
    pub fn traffic(&self) -> Traffic {
        self.figures().traffic
    }

    /// Whether it is one of a [`pair`](Self::pair).
    pub fn is_in_memory(&self) -> bool {
        matches!(self.0, End::Memory { .. })
    }

    /// The way to the other end now, while it is connected over a socket.
    pub fn peer(&self) -> Option<Peer> {
        self.figures().peer
    }

    /// Where an accepted link called from, wherever it has moved since.
    pub fn origin(&self) -> Option<Origin> {
        if let End::Socket { origin, .. } = self.0 { origin } else { None }
    }

    fn figures(&self) -> Figures {
        match &self.0 {
            End::Socket { wire, .. } => wire.figures(),
            End::Memory { .. } => Figures::default(),
        }
    }

    fn end(&self, closure: Closure) {
        match &self.0 {
            End::Socket { wire, .. } => wire.end(closure),
            End::Memory { own, other } => {
                lock(other).push(Incoming::Closed(closure.clone()));
                lock(own).push(Incoming::Closed(closure));
            }
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        if let End::Socket { wire, dialling: Some(task), .. } = &self.0
            && wire.has_ended()
        {
            task.wait_briefly();
        }
        self.end(Closure::Broken);
    }
}
