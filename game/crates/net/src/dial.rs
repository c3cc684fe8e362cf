//! A client's way from an invite to a connection.

use crate::{
    invite::is_one_machine,
    prelude::*,
    trust::{Verdict, Verifier},
};
use tokio::net::lookup_host;

pub struct Dialled {
    pub connection: Connection,
    pub streams: (SendStream, RecvStream),
    fingerprint: Fingerprint,
}

pub async fn run(invite: Invite, wire: Arc<Wire>) {
    let dialled = select! {
        dialled = reach(&invite) => dialled,
        closure = wire.ended() => Err(closure),
    };
    match dialled {
        Ok(Dialled { connection, streams, fingerprint }) => {
            wire.attach(&connection);
            wire.deliver(Incoming::Connected(Some(fingerprint)));
            pump::run(&wire, connection, streams).await;
        }
        Err(closure) => wire.end(closure),
    }
}

/// Tries a name's first IPv4 address, since servers listen there by default, and then its IPv6.
async fn reach(invite: &Invite) -> Result<Dialled, Closure> {
    let found = timeout(HANDSHAKE, lookup_host(&invite.address)).await.ok().and_then(Result::ok);
    let found: Vec<_> = found.into_iter().flatten().filter(|it| is_one_machine(it.ip())).collect();
    let mut failure = Closure::UnknownAddress;
    for is_in_family in [SocketAddr::is_ipv4, SocketAddr::is_ipv6] {
        let Some(address) = found.iter().copied().find(is_in_family) else { continue };
        match timeout(HANDSHAKE, connect(address, invite.fingerprint, quic::PROTOCOL)).await {
            Err(_) | Ok(Err(Closure::Unreachable)) => failure = Closure::Unreachable,
            Ok(answer) => return answer,
        }
    }
    Err(failure)
}

pub async fn connect(
    address: SocketAddr,
    expected: Option<Fingerprint>,
    protocol: &str,
) -> Result<Dialled, Closure> {
    let verifier = Arc::new(Verifier::new(expected));
    let config = quic::client_config(verifier.clone(), protocol).map_err(|_| Closure::Broken)?;
    let endpoint = quic::client_endpoint(own_address(address)).map_err(|_| Closure::Unreachable)?;
    let connecting = endpoint.connect_with(config, address, quic::SERVER_NAME);
    let connected = connecting.map_err(|_| Closure::Unreachable)?.await;
    let (connection, fingerprint) = match (connected, verifier.verdict.get().copied()) {
        (Ok(connection), Some(Verdict::Proved(fingerprint))) => (connection, fingerprint),
        (Ok(_), _) | (_, Some(Verdict::Impostor)) => return Err(Closure::WrongFingerprint),
        (Err(error), _) => return Err(Closure::of(&error)),
    };
    let mut streams = connection.open_bi().await.map_err(|error| Closure::of(&error))?;
    streams.0.write_all(&frame::OPENING).await.map_err(|_| Closure::Broken)?;
    Ok(Dialled { connection, streams, fingerprint })
}

/// A game on this machine opens no port to the network.
fn own_address(server: SocketAddr) -> SocketAddr {
    let ip: IpAddr = match (server.is_ipv4(), server.ip().is_loopback()) {
        (true, true) => Ipv4Addr::LOCALHOST.into(),
        (true, false) => Ipv4Addr::UNSPECIFIED.into(),
        (false, true) => Ipv6Addr::LOCALHOST.into(),
        (false, false) => Ipv6Addr::UNSPECIFIED.into(),
    };
    SocketAddr::new(ip, 0)
}
