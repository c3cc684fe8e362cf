use crate::{
    Closure, Fingerprint, Identity, Incoming, Invite, Link, Listener, Relays,
    dial::{self, Dialled},
    system::background::runtime,
};
use std::{
    iter,
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};
pub use test_bench::in_own_network;
use test_bench::{PATIENCE, Relay, Weather, retry_every};

pub const LOOPBACK: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

#[track_caller]
pub fn eventually<T>(attempt: impl FnMut() -> Option<T>) -> T {
    retry_every(Duration::from_millis(2), attempt)
}

#[track_caller]
pub fn next(link: &Link) -> Incoming {
    eventually(|| link.poll())
}

/// Skips what comes before it.
#[track_caller]
pub fn closure(link: &Link) -> Closure {
    loop {
        if let Incoming::Closed(closure) = next(link) {
            assert_eq!(link.poll(), None);
            return closure;
        }
    }
}

pub fn drain(link: &Link) -> Vec<Incoming> {
    iter::from_fn(|| link.poll()).collect()
}

pub fn message(bytes: &[u8]) -> Incoming {
    Incoming::Message(bytes.into())
}

pub fn listener() -> Listener {
    Listener::bind(LOOPBACK, &Identity::generate(), &Relays::None).unwrap()
}

/// One that a bad network can be put before.
pub fn listener_behind() -> Listener {
    Listener::bind(Relay::SERVER, &Identity::generate(), &Relays::None).unwrap()
}

pub fn fingerprint() -> Fingerprint {
    Identity::generate().fingerprint()
}

/// The client's end and the server's.
pub fn connect(listener: &Listener) -> (Link, Link) {
    let client = Link::dial(&listener.invite());
    assert_eq!(next(&client), Incoming::Connected(listener.invite().fingerprint));
    (client, eventually(|| listener.accept()))
}

/// The same, with a relay between the two.
pub fn connect_in(weather: Weather, listener: &Listener) -> (Relay, Link, Link) {
    let relay = Relay::start(listener.address(), weather);
    let client = Link::dial(&Invite { address: relay.address().to_string(), ..listener.invite() });
    assert_eq!(next(&client), Incoming::Connected(listener.invite().fingerprint));
    (relay, client, eventually(|| listener.accept()))
}

/// A client that keeps none of a `Link`'s rules.
pub fn connect_unruly(listener: &Listener) -> (Dialled, Link) {
    let client = block_on(dial::reach(&listener.invite())).unwrap();
    (client, eventually(|| listener.accept()))
}

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    let patiently = async { tokio::time::timeout(PATIENCE, work).await };
    runtime().unwrap().block_on(patiently).expect("it never happened")
}
