//! How many may connect.

use super::support::*;
use crate::{admission::Admission, limits::*, trust::Verifier, *};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

fn address(number: usize) -> IpAddr {
    Ipv4Addr::from_bits(number as u32).into()
}

#[test]
fn one_address_is_busy_past_its_share_until_a_link_ends() {
    let listener = listener();
    let mut links: Vec<_> = (0..MOST_PER_ADDRESS).map(|_| connect(&listener)).collect();
    let answer = || next(&Link::dial(&listener.invite()));
    assert_eq!(answer(), Incoming::Closed(Closure::Busy));
    links.pop();
    eventually(|| matches!(answer(), Incoming::Connected(_)).then_some(()));
}

#[test]
fn a_client_that_never_opens_its_stream_is_let_go_unseen() {
    let listener = listener();
    block_on(async {
        let config = quic::client_config(Verifier::new(None).into(), quic::PROTOCOL).unwrap();
        let endpoint = quic::client_endpoint(LOOPBACK).unwrap();
        let connecting = endpoint.connect_with(config, listener.address(), quic::SERVER_NAME);
        let error = connecting.unwrap().await.unwrap().closed().await;
        assert_eq!(Closure::of(&error), Closure::Broken);
    });
    assert!(listener.accept().is_none());
}

#[test]
fn handshakes_and_links_are_limited_over_all_addresses() {
    let mut admission = Admission::default();
    let mut admit_all =
        || (0..1000).filter_map(|number| admission.admit(address(number))).collect();
    let mut places: Vec<_> = admit_all();
    assert_eq!(places.len(), MOST_HANDSHAKES);
    for _ in 0..5 {
        places.iter().for_each(|place| place.end_handshake());
        places.extend(admit_all());
    }
    assert_eq!(places.len(), MOST_LINKS);
    places.clear();
    assert_eq!(admit_all().len(), MOST_HANDSHAKES);
}

#[test]
fn an_ipv6_subnet_counts_as_one_address() {
    let mut admission = Admission::default();
    let mut admit =
        |subnet, last| admission.admit(Ipv6Addr::new(0xfd00, 0, 0, subnet, last, 0, 0, 1).into());
    let places: Vec<_> = (0..100).filter_map(|last| admit(0, last)).collect();
    assert_eq!(places.len(), MOST_PER_ADDRESS);
    assert!(admit(1, 0).is_some());
}
