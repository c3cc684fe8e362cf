//! Links that never connect, and listeners that never start.

use super::support::*;
use crate::*;
use quinn::{
    crypto::rustls::QuicServerConfig,
    rustls::{
        ServerConfig,
        sign::{CertifiedKey, SingleCertAndKey},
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

/// A server that shows one identity's certificate and signs with another's key.
fn serve(shown: &Identity, signer: &Identity) -> Invite {
    let cryptography = quic::cryptography();
    let key = cryptography.key_provider.load_private_key(signer.key.clone_key()).unwrap();
    let certified = SingleCertAndKey::from(CertifiedKey::new(vec![shown.certificate.clone()], key));
    let mut tls = ServerConfig::builder_with_provider(cryptography.into())
        .with_protocol_versions(&[&TLS13])
        .unwrap()
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(certified));
    tls.alpn_protocols = vec![quic::PROTOCOL.into()];
    let tls = Arc::new(QuicServerConfig::try_from(tls).unwrap());
    let config = quinn::ServerConfig::with_crypto(tls);
    let endpoint = block_on(async { quinn::Endpoint::server(config, LOOPBACK) }).unwrap();
    let address = endpoint.local_addr().unwrap().to_string();
    background::runtime().unwrap().spawn(async move {
        if let Ok(connection) = endpoint.accept().await.unwrap().await {
            connection.closed().await;
        }
    });
    Invite { address, fingerprint: Some(shown.fingerprint()) }
}

#[test]
fn a_copy_of_the_certificate_is_refused_without_its_key() {
    let (owner, other) = (Identity::generate(), Identity::generate());
    let refused = Incoming::Closed(Closure::WrongFingerprint);
    assert_eq!(answer(&serve(&owner, &owner)), Incoming::Connected(Some(owner.fingerprint())));
    assert_eq!(answer(&serve(&owner, &other)), refused);
    assert_eq!(answer(&Invite { fingerprint: None, ..serve(&owner, &other) }), refused);
}

#[test]
fn another_protocol_is_another_version() {
    let listener = listener();
    let dialled = block_on(dial::connect(listener.address(), None, "escape/2"));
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
            let invite = Invite { address: address.into(), fingerprint: None };
            assert_eq!(answer(&invite), Incoming::Closed(Closure::UnknownAddress), "{address}");
        }
    });
}

#[test]
fn a_port_that_is_taken_is_named() {
    let first = listener();
    let error = Listener::bind(first.address(), &Identity::generate()).err().unwrap().to_string();
    assert!(error.contains(&format!("port {} is already in use", first.address().port())));
}

#[test]
#[ignore = "needs a network namespace: run scripts/test"]
fn listening_everywhere_also_finds_a_port_taken_and_with_no_lan_invites_to_loopback() {
    in_own_network("", || {
        let bind = |address: &str| Listener::bind(address.parse().unwrap(), &Identity::generate());
        let _first = bind("127.0.0.1:47820").unwrap();
        assert!(matches!(bind("0.0.0.0:47820"), Err(Error::PortTaken(_))));
        assert!(matches!(bind("192.0.2.1:47820"), Err(Error::Listening { .. })));
        assert_eq!(bind("0.0.0.0:47821").unwrap().invite().address, "127.0.0.1:47821");
    });
}
