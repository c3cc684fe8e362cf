//! How many may connect.

use super::support::*;
use crate::{limits::*, system::admission::Admission, *};
use std::net::{Ipv4Addr, Ipv6Addr};

fn address(number: usize) -> Peer {
    Peer::Direct((Ipv4Addr::from_bits(number as u32), 1).into())
}

#[test]
fn one_address_is_busy_past_its_share_until_links_end() {
    let listener = listener();
    let answer = || next(&Link::dial(&listener.invite()));
    // By its key, as asking for that takes a place too, for a moment.
    let server = iroh::EndpointAddr::new(listener.key).with_ip_addr(listener.address());
    let (_endpoint, mut links) = block_on(async {
        let (endpoint, mut links) =
            (quic::client_endpoint(Some(LOOPBACK), &Relays::None).await.unwrap(), Vec::new());
        for _ in 0..MOST_PER_ADDRESS {
            let connection =
                endpoint.connect(server.clone(), quic::PROTOCOL.as_bytes()).await.unwrap();
            let mut streams = connection.open_bi().await.unwrap();
            streams.0.write_all(&frame::OPENING).await.unwrap();
            links.push((connection, streams));
        }
        (endpoint, links)
    });
    assert_eq!(answer(), Incoming::Closed(Closure::Busy));
    links.truncate(MOST_PER_ADDRESS - 2);
    eventually(|| matches!(answer(), Incoming::Connected(_)).then_some(()));
}

#[test]
fn a_client_that_never_opens_its_stream_is_let_go_unseen() {
    let listener = listener();
    block_on(async {
        let endpoint = quic::client_endpoint(Some(LOOPBACK), &Relays::None).await.unwrap();
        let server = iroh::EndpointAddr::new(listener.key).with_ip_addr(listener.address());
        let error =
            endpoint.connect(server, quic::PROTOCOL.as_bytes()).await.unwrap().closed().await;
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
        places.iter().for_each(|place| place.end_handshake(true));
        places.extend(admit_all());
    }
    assert_eq!(places.len(), MOST_LINKS);
    places.clear();
    assert_eq!(admit_all().len(), MOST_HANDSHAKES);
}

#[test]
fn an_ipv6_subnet_counts_as_one_address() {
    let mut admission = Admission::default();
    let mut admit = |subnet, last| {
        admission
            .admit(Peer::Direct((Ipv6Addr::new(0xfd00, 0, 0, subnet, last, 0, 0, 1), 1).into()))
    };
    let places: Vec<_> = (0..100).filter_map(|last| admit(0, last)).collect();
    assert_eq!(places.len(), MOST_PER_ADDRESS);
    assert!(admit(1, 0).is_some());
}

#[test]
fn all_who_call_through_the_relay_count_as_one_address() {
    let mut admission = Admission::default();
    let places: Vec<_> = (0..100).filter_map(|_| admission.admit(Peer::Relayed)).collect();
    assert_eq!(places.len(), MOST_PER_ADDRESS);
    assert!(admission.admit(address(1)).is_some());
}

#[test]
fn a_socket_whose_handshake_came_to_nothing_takes_no_second_place() {
    let mut admission = Admission::default();
    let [asking, linked] = [1, 2].map(|port| Peer::Direct((Ipv4Addr::LOCALHOST, port).into()));
    let places = [asking, linked, Peer::Relayed].map(|peer| admission.admit(peer).unwrap());
    places[0].end_handshake(false);
    places[1].end_handshake(true);
    assert_eq!(
        [asking, linked, Peer::Relayed].map(|it| admission.is_an_echo(it)),
        [true, false, false]
    );
    drop(places);
    assert!(!admission.is_an_echo(asking));
}

#[test]
fn a_crowd_that_needs_more_than_its_addresss_share_for_a_moment_all_get_in() {
    let listener = listener();
    // Each takes two places at first: one to ask for the key, and one for its link.
    let links =
        Vec::from_iter((0..MOST_PER_ADDRESS * 2 / 3).map(|_| Link::dial(&listener.invite())));
    assert!(links.iter().all(|link| matches!(next(link), Incoming::Connected(_))));
}
