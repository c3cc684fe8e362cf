//! A server's socket.

use crate::{
    admission::{Admission, Place},
    background::runtime,
    prelude::*,
};
use quinn::Endpoint;
use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use tokio::{sync::watch, task::JoinSet};

/// Takes links from clients. Dropping it ends them all, and waits up to half a second for the
/// reasons of those already closed to get out.
pub struct Listener {
    address: SocketAddr,
    pub(crate) fingerprint: Fingerprint,
    arrivals: Mutex<Receiver<Link>>,
    stop: watch::Sender<bool>,
    task: Task,
}

impl Listener {
    /// Listens on a UDP port. Port 0 takes any that is free.
    pub fn bind(address: SocketAddr, identity: &Identity) -> Result<Self, Error> {
        Self::start(address, identity).map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => Error::PortTaken(address),
            _ => Error::Listening { address, cause },
        })
    }

    fn start(address: SocketAddr, identity: &Identity) -> io::Result<Self> {
        let _context = runtime()?.enter();
        let endpoint = quic::server_endpoint(address, identity)?;
        let (arrive, arrivals) = sync_channel(MOST_LINKS);
        let (stop, stopped) = watch::channel(false);
        Ok(Self {
            address: endpoint.local_addr()?,
            fingerprint: identity.fingerprint(),
            arrivals: Mutex::new(arrivals),
            stop,
            task: Task::spawn(listen(endpoint, arrive, stopped))?,
        })
    }

    /// What a client dials. A listener on every interface names its likeliest LAN address.
    pub fn invite(&self) -> Invite {
        let address =
            SocketAddr::new(interfaces::reachable(self.address.ip()), self.address.port());
        Invite { address: address.to_string(), fingerprint: Some(self.fingerprint) }
    }

    /// The address that was bound, with the port that was taken.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The next client that has connected, if any.
    pub fn accept(&self) -> Option<Link> {
        lock(&self.arrivals).try_recv().ok()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.stop.send_replace(true);
        self.task.wait_briefly();
    }
}

async fn until(mut stopped: watch::Receiver<bool>) {
    _ = stopped.wait_for(|&stopped| stopped).await;
}

async fn listen(endpoint: Endpoint, arrive: SyncSender<Link>, stopped: watch::Receiver<bool>) {
    let mut admission = Admission::default();
    let mut clients = JoinSet::new();
    loop {
        let caller = select! {
            Some(caller) = endpoint.accept() => caller,
            Some(_) = clients.join_next() => continue,
            () = until(stopped.clone()) => break,
        };
        if !caller.remote_address_validated() {
            // Nothing is kept for a caller until it has shown that it receives at its address.
            _ = caller.retry();
        } else if let Some(place) = admission.admit(caller.remote_address().ip()) {
            clients.spawn(serve(caller, place, arrive.clone(), stopped.clone()));
        } else {
            log::debug!("too many connections to take one from {}", caller.remote_address());
            caller.refuse();
        }
    }
    _ = timeout(DROP_WAIT * 3 / 4, clients.join_all()).await;
    endpoint.close(0_u32.into(), &[]);
    // The port is free once the closed connections have drained.
    endpoint.wait_idle().await;
    drop(endpoint);
    tokio::task::yield_now().await;
}

async fn serve(
    caller: quinn::Incoming,
    place: Arc<Place>,
    arrive: SyncSender<Link>,
    stopped: watch::Receiver<bool>,
) {
    let greeted = select! {
        greeted = timeout(HANDSHAKE, greet(caller)) => greeted.ok().flatten(),
        () = until(stopped.clone()) => None,
    };
    place.end_handshake();
    if let Some((connection, streams)) = greeted {
        let wire = Wire::new(Role::SERVER);
        wire.attach(&connection);
        if let Err(TrySendError::Full(_link)) = arrive.try_send(Link::accepted(wire.clone())) {
            wire.end(Closure::Busy);
        }
        let _attached = Attached(&wire);
        let end_with_listener = async {
            until(stopped.clone()).await;
            wire.end(Closure::Broken);
            std::future::pending().await
        };
        select! {
            () = pump::run(&wire, connection, streams) => {}
            () = end_with_listener => {}
        }
    }
    select! {
        () = sleep(COUNTED_AFTER_END) => {}
        () = until(stopped) => {}
    }
}

/// Lets go of the socket even if the task is cut short and the link is kept.
struct Attached<'a>(&'a Wire);

impl Drop for Attached<'_> {
    fn drop(&mut self) {
        self.0.detach();
    }
}

async fn greet(caller: quinn::Incoming) -> Option<(Connection, (SendStream, RecvStream))> {
    let connection = caller.await.ok()?;
    let mut streams = connection.accept_bi().await.ok()?;
    let mut opening = [0];
    streams.1.read_exact(&mut opening).await.ok()?;
    (opening == frame::OPENING).then_some((connection, streams))
}
