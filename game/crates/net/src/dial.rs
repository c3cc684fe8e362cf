//! A client's way from an invite to a connection.

use crate::{prelude::*, route::Route};
use iroh::{
    Endpoint, EndpointAddr,
    endpoint::{ConnectError, ConnectingError},
};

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
            let (server, own) = system::locate(addresses, invite.fingerprint).await?;
            (server, Some(own), Relays::None)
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
