//! Links that never connect, and listeners that never start.

use super::support::*;
use crate::*;
use noq::{
    crypto::rustls::QuicServerConfig,
    rustls::{
        ServerConfig,
        pki_types::{PrivateKeyDer, alg_id::ED25519},
        server::AlwaysResolvesServerRawPublicKeys,
        sign::{CertifiedKey, public_key_to_spki},
        version::TLS13,
    },
};
use std::{net::UdpSocket, sync::Arc};

fn answer(invite: &Invite) -> Incoming {
    next(&Link::dial(invite))
}

#[test]
fn a_server_with_another_key_is_refused_and_never_hears_a_message() {
    let listener = listener();
    let fingerprint = Some(Identity::generate().fingerprint());
    let client = Link::dial(&Invite { fingerprint, ..listener.invite() });
    client.send(b"password");
    assert_eq!(next(&client), Incoming::Closed(Closure::WrongFingerprint));
    let (_client, server) = connect(&listener);
    assert!(server.poll().is_none() && listener.accept().is_none());
}

/// A server that shows one identity's key and signs with another.
fn impostor_of(shown: &Identity) -> Invite {
    let cryptography = iroh::tls::default_provider();
    let own =
        ring::signature::Ed25519KeyPair::generate_pkcs8(&ring::rand::SystemRandom::new()).unwrap();
    let own = cryptography
        .key_provider
        .load_private_key(PrivateKeyDer::Pkcs8(own.as_ref().to_vec().into()))
        .unwrap();
    let key = CertifiedKey::new(
        vec![public_key_to_spki(&ED25519, shown.key.public().as_bytes()).to_vec().into()],
        own,
    );
    let mut tls = ServerConfig::builder_with_provider(cryptography)
        .with_protocol_versions(&[&TLS13])
        .unwrap()
        .with_client_cert_verifier(Arc::new(AnyRawKey))
        .with_cert_resolver(Arc::new(AlwaysResolvesServerRawPublicKeys::new(key.into())));
    tls.alpn_protocols = vec![quic::PROTOCOL.into()];
    let config = noq::ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls).unwrap()));
    let endpoint = block_on(async { noq::Endpoint::server(config, LOOPBACK) }).unwrap();
    let address = endpoint.local_addr().unwrap().to_string();
    system::background::runtime().unwrap().spawn(async move {
        while let Some(caller) = endpoint.accept().await {
            tokio::spawn(caller.into_future());
        }
    });
    Invite { address, fingerprint: Some(shown.fingerprint()), pass: None }
}

use noq::rustls::{
    DigitallySignedStruct as Signed, DistinguishedName, Error as TlsError, SignatureScheme,
    client::danger::HandshakeSignatureValid as Valid,
    pki_types::{CertificateDer as Key, UnixTime},
    server::danger::{ClientCertVerified, ClientCertVerifier},
};

#[derive(Debug)]
struct AnyRawKey;

impl ClientCertVerifier for AnyRawKey {
    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }
    fn verify_client_cert(
        &self,
        _: &Key,
        _: &[Key],
        _: UnixTime,
    ) -> Result<ClientCertVerified, TlsError> {
        Ok(ClientCertVerified::assertion())
    }
    fn verify_tls12_signature(&self, _: &[u8], _: &Key, _: &Signed) -> Result<Valid, TlsError> {
        Ok(Valid::assertion())
    }
    fn verify_tls13_signature(&self, _: &[u8], _: &Key, _: &Signed) -> Result<Valid, TlsError> {
        Ok(Valid::assertion())
    }
    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        vec![SignatureScheme::ED25519]
    }
    fn requires_raw_public_keys(&self) -> bool {
        true
    }
}

#[test]
fn a_copy_of_the_public_key_is_refused_without_its_secret() {
    let (owner, refused) = (Identity::generate(), Incoming::Closed(Closure::WrongFingerprint));
    let invite = impostor_of(&owner);
    let shown =
        block_on(system::key_query::ask(invite.address.parse().unwrap(), LOOPBACK, quic::PROTOCOL));
    assert_eq!(shown, Ok(owner.key.public()));
    assert_eq!(answer(&invite), refused);
    assert_eq!(answer(&Invite { fingerprint: None, ..invite }), refused);
}

#[test]
fn a_relay_that_never_answers_is_named() {
    let silent = std::net::TcpListener::bind(LOOPBACK).unwrap();
    let relay = format!("http://{}", silent.local_addr().unwrap());
    let error =
        Listener::bind(LOOPBACK, &Identity::generate(), &Relays::Own(relay.parse().unwrap()))
            .err()
            .unwrap();
    assert!(error.to_string().contains(&format!("{relay} does not answer")), "{error}");
}

#[test]
fn another_protocol_is_another_version() {
    let listener = listener();
    let dialled = block_on(system::key_query::ask(listener.address(), LOOPBACK, "escape/1"));
    assert_eq!(dialled.err(), Some(Closure::OtherVersion));
}

#[test]
fn a_port_that_never_answers_is_unreachable() {
    let silent = UdpSocket::bind(LOOPBACK).unwrap();
    let invite = silent.local_addr().unwrap().to_string().parse().unwrap();
    assert_eq!(answer(&invite), Incoming::Closed(Closure::Unreachable));
}

#[test]
fn dialling_can_be_given_up() {
    let silent = UdpSocket::bind(LOOPBACK).unwrap();
    let link = Link::dial(&silent.local_addr().unwrap().to_string().parse().unwrap());
    link.close(b"never mind");
    assert_eq!(drain(&link), [Incoming::Closed(Closure::Said(b"never mind".into()))]);
}

#[test]
#[ignore = "needs a network namespace: run scripts/test"]
fn a_name_that_does_not_resolve_is_an_unknown_address() {
    in_own_network("", || {
        for address in ["nowhere.invalid:47820", "no port", "224.0.0.251:5353"] {
            let invite = Invite { address: address.into(), ..Invite::default() };
            assert_eq!(answer(&invite), Incoming::Closed(Closure::UnknownAddress), "{address}");
        }
    });
}

#[test]
fn a_port_that_is_taken_is_named() {
    let first = listener();
    let error = Listener::bind(first.address(), &Identity::generate(), &Relays::None)
        .err()
        .unwrap()
        .to_string();
    assert!(error.contains(&format!("port {} is already in use", first.address().port())));
}

#[test]
#[ignore = "needs a network namespace: run scripts/test"]
fn listening_everywhere_also_finds_a_port_taken_and_with_no_lan_invites_to_loopback() {
    in_own_network("", || {
        let bind = |address: &str| {
            Listener::bind(address.parse().unwrap(), &Identity::generate(), &Relays::None)
        };
        let _first = bind("127.0.0.1:47820").unwrap();
        assert!(matches!(bind("0.0.0.0:47820"), Err(Error::PortTaken(_))));
        assert!(matches!(bind("192.0.2.1:47820"), Err(Error::Listening { .. })));
        assert_eq!(bind("0.0.0.0:47821").unwrap().invite().address, "127.0.0.1:47821");
    });
}
