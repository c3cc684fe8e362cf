//! A server's socket.

use super::{
    admission::{Admission, Place},
    background::runtime,
    interfaces,
};
use crate::{prelude::*, route::Route};
use iroh::{Endpoint, endpoint};
use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use tokio::{sync::watch, task::JoinSet};

/// Takes links from clients. Dropping it ends them all, and waits up to half a second for the
/// reasons of those already closed to get out.
pub struct Listener {
    address: SocketAddr,
    pub(crate) key: PublicKey,
    relay: Option<Relay>,
    arrivals: Mutex<Receiver<Link>>,
    stop: watch::Sender<bool>,
    task: Task,
}

impl Listener {
    /// Listens on a UDP port. Port 0 takes any that is free. With `relays`, it waits until one has answered.
    pub fn bind(address: SocketAddr, identity: &Identity, relays: &Relays) -> Result<Self, Error> {
        let failed = |cause: io::Error| match cause.kind() {
            io::ErrorKind::AddrInUse => Error::PortTaken(address),
            _ => Error::Listening { address, cause },
        };
        let runtime = runtime().map_err(failed)?;
        let endpoint = runtime
            .block_on(super::endpoint::for_a_server(address, identity, relays))
            .map_err(failed)?;
        let relay = runtime.block_on(settle_on_a_relay(&endpoint, relays))?;
        let (arrive, arrivals) = sync_channel(MOST_LINKS);
        let (stop, stopped) = watch::channel(false);
        let bound =
            endpoint.bound_sockets().into_iter().find(|it| it.is_ipv4() == address.is_ipv4());
        Ok(Self {
            address: bound.unwrap_or(address),
            key: endpoint.id(),
            relay,
            arrivals: Mutex::new(arrivals),
            stop,
            task: Task::spawn(listen(endpoint, arrive, stopped)).map_err(failed)?,
        })
    }

    /// What a client dials: its relay, or else every address that it listens on. It has no pass.
    pub fn invite(&self) -> Invite {
        let spell = |ip| SocketAddr::new(ip, self.address.port()).to_string();
        let route = match &self.relay {
            Some(relay) => Route::Relayed(self.key, relay.clone()),
            None => Route::Direct(
                interfaces::reachable(self.address.ip()).into_iter().map(spell).collect(),
            ),
        };
        Invite {
            address: route.to_string(),
            fingerprint: Some(Fingerprint::of(&self.key)),
            pass: None,
        }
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

/// The others are forgotten: a move to one of them would spoil the invite.
async fn settle_on_a_relay(endpoint: &Endpoint, relays: &Relays) -> Result<Option<Relay>, Error> {
    let name = match relays {
        Relays::None => return Ok(None),
        Relays::Public => "of iroh".into(),
        Relays::Own(relay) => relay.to_string(),
    };
    let is_online = timeout(RELAY_WAIT, endpoint.online()).await.is_ok();
    let Some(home) = endpoint.addr().relay_urls().next().filter(|_| is_online).cloned() else {
        endpoint.close().await;
        return Err(Error::NoRelay(name));
    };
    for other in relays.mode().relay_map().urls::<Vec<_>>().iter().filter(|&url| *url != home) {
        endpoint.remove_relay(other).await;
    }
    Ok(Some(Relay(home)))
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
        let peer = Peer::at(&caller.remote_addr().into());
        if peer != Peer::Relayed && !caller.remote_addr_validated() {
            // Nothing is kept for a caller until it has shown that it receives at its address.
            _ = caller.retry();
        } else if admission.is_an_echo(peer) {
            caller.ignore();
        } else if let Some(place) = admission.admit(peer) {
            clients.spawn(serve((caller, peer), place, arrive.clone(), stopped.clone()));
        } else {
            log::debug!("too many connections to take one from {peer}");
            caller.refuse();
        }
    }
    _ = timeout(DROP_WAIT * 3 / 4, clients.join_all()).await;
    // The port is free once the closed connections have drained.
    endpoint.close().await;
    drop(endpoint);
    tokio::task::yield_now().await;
}

async fn serve(
    (caller, peer): (endpoint::Incoming, Peer),
    place: Arc<Place>,
    arrive: SyncSender<Link>,
    stopped: watch::Receiver<bool>,
) {
    let greeted = select! {
        greeted = timeout(HANDSHAKE, greet(caller)) => greeted.ok().flatten(),
        () = until(stopped.clone()) => None,
    };
    place.end_handshake(greeted.is_some());
    if let Some((connection, streams)) = greeted {
        let wire = Wire::new(Role::SERVER);
        wire.attach(&connection);
        if let Err(TrySendError::Full(_link)) = arrive.try_send(Link::accepted(wire.clone(), peer))
        {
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

async fn greet(caller: endpoint::Incoming) -> Option<(Connection, (SendStream, RecvStream))> {
    let connection = caller.await.ok()?;
    let mut streams = connection.accept_bi().await.ok()?;
    let mut opening = [0];
    streams.1.read_exact(&mut opening).await.ok()?;
    (opening == frame::OPENING).then_some((connection, streams))
}
