//! An endpoint's sockets. It looks up no name but a relay's, and maps no router's ports.

use crate::prelude::*;
use iroh::{
    Endpoint, RelayMode,
    dns::{DnsResolver, FallbackMode},
    endpoint::{BindOpts, Builder},
    tls::CaTlsConfig,
};

pub async fn for_a_server(
    address: SocketAddr,
    identity: &Identity,
    relays: &Relays,
) -> io::Result<Endpoint> {
    let mut builder = quic::builder(Some(address), relays, 1)?;
    if address.ip() == Ipv6Addr::UNSPECIFIED {
        // Such a socket of iroh's takes no IPv4.
        let (also, if_it_can) =
            ((Ipv4Addr::UNSPECIFIED, address.port()), BindOpts::default().set_is_required(false));
        builder = builder
            .bind_addr_with_opts(SocketAddr::from(also), if_it_can)
            .map_err(io::Error::other)?;
    }
    quic::bind(builder.secret_key(identity.key.clone()).alpns(vec![quic::PROTOCOL.into()])).await
}

/// Without an `address`, on every interface.
pub fn with_sockets(
    builder: Builder,
    address: Option<SocketAddr>,
    relays: &Relays,
) -> io::Result<Builder> {
    // By default, it also asks public name servers.
    let names = DnsResolver::builder()
        .with_system_defaults()
        .with_fallback_mode(FallbackMode::Never)
        .build();
    let builder = builder.dns_resolver(names).ca_tls_config(trust(relays));
    match address {
        Some(address) => builder.clear_ip_transports().bind_addr(address).map_err(io::Error::other),
        None => Ok(builder),
    }
}

/// The system decides whether to trust a relay. For the public ones it need have no certificates.
fn trust(relays: &Relays) -> CaTlsConfig {
    match relays {
        Relays::Own(relay)
            if relay.0.scheme() == "https"
                && !RelayMode::Default.relay_map().contains(&relay.0) =>
        {
            CaTlsConfig::system()
        }
        _ => CaTlsConfig::embedded(),
    }
}
