//! A client's way from an invite to a connection.

use crate::{
    prelude::*,
    route::{Route, is_one_machine},
};
use iroh::{
    Endpoint, EndpointAddr,
    endpoint::{ConnectError, ConnectingError},
};
use tokio::{net::lookup_host, task::JoinSet};

pub struct Dialled {
    pub connection: Connection,
    pub streams: (SendStream, RecvStream),
    _endpoint: Closing,
}

/// Closes its endpoint in the background, as that waits for the other end.
pub struct Closing(pub Endpoint);

impl Drop for Closing {
    fn drop(&mut self) {
        let endpoint = self.0.clone();
        _ = Task::spawn(async move { endpoint.close().await });
    }
}

pub async fn run(invite: Invite, wire: Arc<Wire>) {
    let dialled = select! {
        dialled = reach_when_not_busy(&invite) => dialled,
        closure = wire.ended() => Err(closure),
    };
    match dialled {
        Ok(Dialled { connection, streams, _endpoint }) => {
            wire.attach(&connection);
            wire.deliver(Incoming::Connected(Some(Fingerprint::of(&connection.remote_id()))));
            pump::run(&wire, connection, streams).await;
        }
        Err(closure) => wire.end(closure),
    }
}

/// A crowd that dials at once can fill its address's share for a moment.
async fn reach_when_not_busy(invite: &Invite) -> Result<Dialled, Closure> {
    for _ in 0..TRIES_WHEN_BUSY {
        match reach(invite).await {
            Err(Closure::Busy) => sleep(COUNTED_AFTER_END).await,
            other => return other,
        }
    }
    reach(invite).await
}

pub async fn reach(invite: &Invite) -> Result<Dialled, Closure> {
    let (server, own, relays) = match invite.address.parse().map_err(|_| Closure::UnknownAddress)? {
        Route::Direct(addresses) => {
            let (address, key) = find(addresses, invite.fingerprint).await?;
            (EndpointAddr::new(key).with_ip_addr(address), Some(own_address(address)), Relays::None)
        }
        Route::Relayed(key, relay) => {
            let own = relay.ip().filter(IpAddr::is_loopback).map(|ip| SocketAddr::new(ip, 0));
            (EndpointAddr::new(key).with_relay_url(relay.0.clone()), own, Relays::Own(relay))
        }
    };
    let endpoint =
        Closing(quic::client_endpoint(own, &relays).await.map_err(|_| Closure::Unreachable)?);
    let connected = timeout(HANDSHAKE, endpoint.0.connect(server, quic::PROTOCOL.as_bytes())).await;
    let connection = connected.map_err(|_| Closure::Unreachable)?.map_err(|error| match error {
        ConnectError::Connection { source, .. }
        | ConnectError::Connecting {
            source: ConnectingError::ConnectionError { source, .. },
            ..
        } => Closure::of(&source),
        _ => Closure::Unreachable,
    })?;
    let mut streams = connection.open_bi().await.map_err(|error| Closure::of(&error))?;
    streams.0.write_all(&frame::OPENING).await.map_err(|_| Closure::Broken)?;
    Ok(Dialled { connection, streams, _endpoint: endpoint })
}

/// The first of `addresses` to answer with the key that is `expected`. They are asked at once.
async fn find(
    addresses: Vec<String>,
    expected: Option<Fingerprint>,
) -> Result<(SocketAddr, PublicKey), Closure> {
    let mut asking = JoinSet::from_iter(addresses.into_iter().map(ask));
    let mut failure = Closure::UnknownAddress;
    while let Some(answer) = asking.join_next().await {
        let refusal = match answer.unwrap_or(Err(Closure::Broken)) {
            Ok((address, key)) if expected.is_none_or(|it| it == Fingerprint::of(&key)) => {
                return Ok((address, key));
            }
            Ok(_) => Closure::WrongFingerprint,
            Err(refusal) => refusal,
        };
        // An answer tells more than silence.
        if matches!(failure, Closure::UnknownAddress | Closure::Unreachable)
            && refusal != Closure::UnknownAddress
        {
            failure = refusal;
        }
    }
    Err(failure)
}

/// Tries a name's first IPv4 address, since servers listen there by default, and then its IPv6.
async fn ask(address: String) -> Result<(SocketAddr, PublicKey), Closure> {
    let found = timeout(HANDSHAKE, lookup_host(&address)).await.ok().and_then(Result::ok);
    let found: Vec<_> = found.into_iter().flatten().filter(|it| is_one_machine(it.ip())).collect();
    let mut failure = Closure::UnknownAddress;
    for is_in_family in [SocketAddr::is_ipv4, SocketAddr::is_ipv6] {
        let Some(address) = found.iter().copied().find(is_in_family) else { continue };
        match timeout(HANDSHAKE, key_query::ask(address, own_address(address), quic::PROTOCOL))
            .await
        {
            Err(_) | Ok(Err(Closure::Unreachable)) => failure = Closure::Unreachable,
            Ok(answer) => return Ok((address, answer?)),
        }
    }
    Err(failure)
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
