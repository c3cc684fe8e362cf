//! Finding a server by its addresses, with no relay.

use super::key_query;
use crate::{prelude::*, route::is_one_machine};
use iroh::EndpointAddr;
use tokio::{net::lookup_host, task::JoinSet};

/// Where the server is, and the address to call it from.
pub async fn locate(
    addresses: Vec<String>,
    expected: Option<Fingerprint>,
) -> Result<(EndpointAddr, SocketAddr), Closure> {
    let (address, key) = find(addresses, expected).await?;
    Ok((EndpointAddr::new(key).with_ip_addr(address), own_address(address)))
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
