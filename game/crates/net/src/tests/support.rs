use crate::{
    Closure, Identity, Incoming, Invite, Link, Listener,
    background::runtime,
    dial::{self, Dialled},
    quic,
};
use std::{
    env, iter,
    net::{Ipv4Addr, SocketAddr},
    process::Command,
    thread,
    time::Duration,
};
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
    Listener::bind(LOOPBACK, &Identity::generate()).unwrap()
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
    let client = block_on(dial::connect(listener.address(), None, quic::PROTOCOL)).unwrap();
    (client, eventually(|| listener.accept()))
}

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    let patiently = async { tokio::time::timeout(PATIENCE, work).await };
    runtime().unwrap().block_on(patiently).expect("it never happened")
}

/// Runs the calling test again where no packet can leave, after `setup`'s shell commands.
pub fn in_own_network(setup: &str, test: impl FnOnce()) {
    const INSIDE: &str = "NET_TEST_IN_NAMESPACE";
    if env::var_os(INSIDE).is_some() {
        return test();
    }
    let name = thread::current().name().unwrap().to_owned();
    let script =
        format!("ip link set lo up\n{setup}\nexec \"$0\" --include-ignored --exact \"$1\"");
    let mut command = Command::new("unshare");
    command.args(["-rn", "sh", "-ec", &script]).arg(env::current_exe().unwrap()).arg(&name);
    let output = command.env(INSIDE, "1").output().expect("this test needs `unshare`");
    let errors = String::from_utf8_lossy(&output.stderr);
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains(" 1 passed"), "{report}{errors}");
}
