//! How iroh is set up at each end.

use crate::prelude::*;
use iroh::{
    Endpoint, NetReportConfig,
    endpoint::{BindError, Builder, QuicTransportConfig, VarInt, presets},
};

/// The ALPN name. It changes with the framing, never with what the frames hold.
pub const PROTOCOL: &str = "escape/2";

/// For one connection, under a key of its own, so that no server or relay can tell a player by it.
pub async fn client_endpoint(address: Option<SocketAddr>, relays: &Relays) -> io::Result<Endpoint> {
    bind(builder(address, relays, 0)?).await
}

pub fn builder(
    address: Option<SocketAddr>,
    relays: &Relays,
    streams_from_peer: u32,
) -> io::Result<Builder> {
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let builder = Endpoint::builder(presets::Minimal)
        .transport_config(transport(streams_from_peer))
        .net_report_config(probes)
        .relay_mode(relays.mode());
    system::with_sockets(builder, address, relays)
}

pub async fn bind(builder: Builder) -> io::Result<Endpoint> {
    builder.bind().await.map_err(|error| match error {
        BindError::Sockets { source, .. } | BindError::InvalidCaRootConfig { source, .. } => source,
        other => io::Error::other(other),
    })
}

fn transport(streams_from_peer: u32) -> QuicTransportConfig {
    // Do not ask for fewer acknowledgements: noq 1.6 writes that request without checking for room, and
    // on a lossy line it then panics or stalls.
    let window = VarInt::from_u32(STREAM_WINDOW as u32);
    QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(streams_from_peer.into())
        .max_concurrent_uni_streams(VarInt::from_u32(0))
        .stream_receive_window(window)
        .receive_window(window)
        .send_window(window.into())
        .datagram_receive_buffer_size(Some(DATAGRAM_BUFFER))
        .datagram_send_buffer_size(DATAGRAM_BUFFER)
        .max_idle_timeout(IDLE.try_into().ok())
        .keep_alive_interval(KEEP_ALIVE)
        // A path that has died gives way to another before the link is given up.
        .default_path_max_idle_timeout(PATH_IDLE)
        .default_path_keep_alive_interval(KEEP_ALIVE)
        .initial_rtt(Duration::from_millis(100))
        .mtu_discovery_config(None)
        .build()
}
