//! Asks an address for its server's key.
//!
//! iroh dials a key, and an invite to an address has at most a fingerprint. So a handshake is begun, and
//! broken off once the server has shown its key. That proves nothing: the real connection does.

use crate::prelude::*;
use noq::{
    ClientConfig, Endpoint,
    crypto::rustls::QuicClientConfig,
    rustls::{
        self, CertificateError, DigitallySignedStruct, SignatureScheme,
        client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        pki_types::{CertificateDer, ServerName, UnixTime},
    },
};
use std::sync::OnceLock;

const ENOUGH: rustls::Error =
    rustls::Error::InvalidCertificate(CertificateError::ApplicationVerificationFailure);

/// `own` is the address to ask from.
pub async fn ask(
    server: SocketAddr,
    own: SocketAddr,
    protocol: &str,
) -> Result<PublicKey, Closure> {
    let shown = Arc::new(ShownKey::default());
    let config = config(shown.clone(), protocol).ok_or(Closure::Broken)?;
    let endpoint = Endpoint::client(own).map_err(|_| Closure::Unreachable)?;
    let ending =
        endpoint.connect_with(config, server, "escape").map_err(|_| Closure::Unreachable)?.await;
    match (shown.0.get(), ending) {
        (Some(&key), _) => Ok(key),
        (None, Err(error)) => Err(Closure::of(&error)),
        (None, Ok(_)) => Err(Closure::Broken),
    }
}

fn config(shown: Arc<ShownKey>, protocol: &str) -> Option<ClientConfig> {
    let mut tls = rustls::ClientConfig::builder_with_provider(iroh::tls::default_provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .ok()?
        .dangerous()
        .with_custom_certificate_verifier(shown)
        // An iroh server turns away a client that could not show it a raw key.
        .with_client_cert_resolver(Arc::new(NoKey));
    (tls.alpn_protocols, tls.enable_sni) = (vec![protocol.into()], false);
    let mut transport = noq::TransportConfig::default();
    transport.initial_rtt(Duration::from_millis(100));
    let mut config = ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls).ok()?));
    config.transport_config(transport.into());
    Some(config)
}

/// It accepts no server.
#[derive(Debug, Default)]
struct ShownKey(OnceLock<PublicKey>);

impl ServerCertVerifier for ShownKey {
    fn verify_server_cert(
        &self,
        key: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        // A SubjectPublicKeyInfo ends with the key.
        if let Some(key) = key.last_chunk().and_then(|bytes| PublicKey::from_bytes(bytes).ok()) {
            _ = self.0.set(key);
        }
        Err(ENOUGH)
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Err(ENOUGH)
    }

    fn verify_tls13_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Err(ENOUGH)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        vec![SignatureScheme::ED25519]
    }

    fn requires_raw_public_keys(&self) -> bool {
        true
    }
}

#[derive(Debug)]
struct NoKey;

impl rustls::client::ResolvesClientCert for NoKey {
    fn resolve(
        &self,
        _: &[&[u8]],
        _: &[SignatureScheme],
    ) -> Option<Arc<rustls::sign::CertifiedKey>> {
        None
    }

    fn only_raw_public_keys(&self) -> bool {
        true
    }

    fn has_certs(&self) -> bool {
        false
    }
}
