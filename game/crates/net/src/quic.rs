//! How QUIC is set up at each end.

use crate::{coarse_timers::CoarseTimers, prelude::*, trust::Verifier};
use quinn::{
    AckFrequencyConfig, ClientConfig, ConnectionId, ConnectionIdGenerator, Endpoint,
    EndpointConfig, ServerConfig, TokioRuntime, TransportConfig, VarInt,
    crypto::rustls::{QuicClientConfig, QuicServerConfig},
    rustls::{self, crypto::CryptoProvider, version::TLS13},
};
use std::net::UdpSocket;

/// The ALPN name. It changes with the framing, never with what the frames hold.
pub const PROTOCOL: &str = "escape/1";
/// TLS wants a name, though nothing checks it.
pub const SERVER_NAME: &str = "escape";

#[allow(deprecated, reason = "only for its lack of post-quantum key exchange")]
pub fn cryptography() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

pub fn server_endpoint(address: SocketAddr, identity: &Identity) -> io::Result<Endpoint> {
    let mut tls = rustls::ServerConfig::builder_with_provider(cryptography().into())
        .with_protocol_versions(&[&TLS13])
        .map_err(io::Error::other)?
        .with_no_client_auth()
        .with_single_cert(vec![identity.certificate.clone()], identity.key.clone_key())
        .map_err(io::Error::other)?;
    tls.alpn_protocols = vec![PROTOCOL.into()];
    tls.send_tls13_tickets = 0;
    let tls = QuicServerConfig::try_from(tls).map_err(io::Error::other)?;
    let mut config = ServerConfig::with_crypto(Arc::new(tls));
    config
        .transport_config(transport(1))
        // A client could otherwise claim a new address, and have the server send there.
        .migration(false)
        .max_incoming(2 * MOST_LINKS)
        .incoming_buffer_size(16 * 1024)
        .incoming_buffer_size_total(1024 * 1024);
    let socket = UdpSocket::bind(address)?;
    Endpoint::new(EndpointConfig::default(), Some(config), socket, Arc::new(CoarseTimers))
}

/// For one connection.
pub fn client_endpoint(address: SocketAddr) -> io::Result<Endpoint> {
    let mut config = EndpointConfig::default();
    config.cid_generator(|| Box::new(NoConnectionId));
    Endpoint::new(config, None, UdpSocket::bind(address)?, Arc::new(TokioRuntime))
}

pub fn client_config(verifier: Arc<Verifier>, protocol: &str) -> io::Result<ClientConfig> {
    let mut tls = rustls::ClientConfig::builder_with_provider(cryptography().into())
        .with_protocol_versions(&[&TLS13])
        .map_err(io::Error::other)?
        .dangerous()
        .with_custom_certificate_verifier(verifier)
        .with_no_client_auth();
    tls.alpn_protocols = vec![protocol.into()];
    let tls = QuicClientConfig::try_from(tls).map_err(io::Error::other)?;
    let mut config = ClientConfig::new(Arc::new(tls));
    config.transport_config(transport(0));
    Ok(config)
}

fn transport(streams_from_peer: u32) -> Arc<TransportConfig> {
    // A lost datagram is never sent again, so prompt acknowledgements would buy nothing.
    let mut acks = AckFrequencyConfig::default();
    acks.ack_eliciting_threshold(VarInt::from_u32(15))
        .max_ack_delay(Some(Duration::from_millis(100)))
        .reordering_threshold(VarInt::from_u32(0));
    let window = VarInt::from_u32(STREAM_WINDOW as u32);
    let mut config = TransportConfig::default();
    config
        .max_concurrent_bidi_streams(streams_from_peer.into())
        .max_concurrent_uni_streams(VarInt::from_u32(0))
        .stream_receive_window(window)
        .receive_window(window)
        .send_window(window.into())
        .datagram_receive_buffer_size(Some(DATAGRAM_BUFFER))
        .datagram_send_buffer_size(DATAGRAM_BUFFER)
        .max_idle_timeout(IDLE.try_into().ok())
        .keep_alive_interval(Some(KEEP_ALIVE))
        .initial_rtt(Duration::from_millis(100))
        .mtu_discovery_config(None)
        .ack_frequency_config(Some(acks));
    Arc::new(config)
}

/// A socket with one connection needs no ID for it, which saves 8 bytes of each packet to it.
struct NoConnectionId;

impl ConnectionIdGenerator for NoConnectionId {
    fn generate_cid(&mut self) -> ConnectionId {
        ConnectionId::new(&[])
    }

    fn cid_len(&self) -> usize {
        0
    }

    fn cid_lifetime(&self) -> Option<Duration> {
        None
    }
}
