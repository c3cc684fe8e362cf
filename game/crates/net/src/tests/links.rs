//! Links over sockets, between ends that keep the rules.

use super::support::*;
use crate::{limits::LARGEST_REQUEST, *};
use std::{thread, time::Duration};
use test_bench::Weather;

#[test]
fn the_largest_messages_and_datagrams_cross_both_ways() {
    let listener = listener();
    let (client, server) = connect(&listener);
    for (from, to, largest) in
        [(&client, &server, LARGEST_REQUEST), (&server, &client, LARGEST_MESSAGE)]
    {
        let long: Vec<_> = (0..largest).map(|index| (index % 251) as u8).collect();
        from.send(&long);
        from.send(b"");
        assert_eq!([next(to), next(to)], [message(&long), message(b"")]);
        from.send_datagram(&long[..LARGEST_DATAGRAM]);
        assert_eq!(next(to), Incoming::Datagram(long[..LARGEST_DATAGRAM].into()));
    }
    assert_eq!(client.peer(), Some(Peer::Direct(listener.address())));
    assert_eq!(server.origin(), Some(Origin::Address(LOOPBACK.ip())));
    assert!(client.round_trip() > Duration::ZERO);
}

#[test]
fn a_message_sent_while_dialling_waits_for_the_connection() {
    let listener = listener();
    let client = Link::dial(&listener.invite());
    client.send(b"early");
    assert_eq!(next(&eventually(|| listener.accept())), message(b"early"));
}

#[test]
fn a_bare_host_name_connects_and_learns_the_fingerprint() {
    let listener = listener();
    let invite = format!("LocalHost:{}", listener.address().port()).parse().unwrap();
    assert_eq!(next(&Link::dial(&invite)), Incoming::Connected(listener.invite().fingerprint));
}

#[test]
fn a_reason_comes_after_all_that_was_sent_even_when_packets_are_lost() {
    let listener = listener_behind();
    let (_relay, client, server) =
        connect_in(Weather { loss_percent: 10, ..Weather::CLEAR }, &listener);
    (0..50).for_each(|number| server.send(&[number; 500]));
    server.close(b"done");
    server.send(b"too late");
    drop(server);
    (0..50).for_each(|number| assert_eq!(next(&client), message(&[number; 500])));
    assert_eq!(next(&client), Incoming::Closed(Closure::Said(b"done".into())));
}

#[test]
fn a_long_reason_is_cut_and_both_ends_poll_it() {
    let listener = listener();
    let (client, server) = connect(&listener);
    client.close(&[7; 5000]);
    assert_eq!([closure(&client), closure(&server)], [(); 2].map(|()| Closure::Said(vec![7; 256])));
}

#[test]
fn a_link_dropped_without_a_reason_is_broken() {
    let listener = listener();
    let (client, server) = connect(&listener);
    client.send(b"last");
    drop(client);
    assert_eq!(next(&server), message(b"last"));
    assert_eq!(closure(&server), Closure::Broken);
}

#[test]
fn a_dropped_listener_lets_reasons_out_ends_other_links_and_frees_its_port() {
    let listener = listener();
    let (address, told, untold) = (listener.address(), connect(&listener), connect(&listener));
    told.1.close(b"stopping");
    drop(listener);
    assert_eq!(closure(&told.0), Closure::Said(b"stopping".into()));
    assert_eq!([closure(&untold.0), closure(&untold.1)], [Closure::Broken, Closure::Broken]);
    eventually(|| Listener::bind(address, &Identity::generate(), &Relays::None).ok());
    assert!(told.1.traffic().bytes_out > 0, "the figures outlive the socket");
}

#[test]
fn a_cut_link_times_out_and_a_quiet_one_does_not() {
    let listener = listener_behind();
    let quiet = connect(&listener);
    let (relay, client, server) = connect_in(Weather::CLEAR, &listener);
    relay.cut(true);
    assert_eq!([closure(&client), closure(&server)], [Closure::TimedOut, Closure::TimedOut]);
    quiet.0.send(b"still here");
    assert_eq!(next(&quiet.1), message(b"still here"));
}

#[test]
fn traffic_is_what_a_relay_counts() {
    let listener = listener_behind();
    let (relay, client, server) = connect_in(Weather::CLEAR, &listener);
    let count =
        || (client.traffic().bytes_in, server.traffic().bytes_out, relay.bytes_to_clients());
    // The handshake has packets that belong to no connection, so counting starts after it.
    thread::sleep(Duration::from_millis(500));
    let before = count();
    for _ in 0..100 {
        server.send_datagram(&[0; 100]);
        next(&client);
    }
    let after = count();
    let relayed = after.2 - before.2;
    assert!(relayed > 100 * (100 + 28));
    // A packet or two may be on the way, while the headers alone come to 2,800.
    assert!((after.0 - before.0).abs_diff(relayed) < 300, "{before:?} {after:?}");
    // The server also tries in vain for a way round the relay.
    assert!(after.1 - before.1 + 300 > relayed, "{before:?} {after:?}");
}

#[test]
#[ignore = "needs a network namespace: run scripts/test"]
fn a_listener_on_ipv6_is_reached_by_its_invite() {
    in_own_network("ip -6 address replace ::1/128 dev lo", || {
        let listener =
            Listener::bind("[::]:47820".parse().unwrap(), &Identity::generate(), &Relays::None)
                .unwrap();
        assert_eq!(listener.invite().address, "[::1]:47820");
        let (_client, server) = connect(&listener);
        assert!(matches!(server.peer(), Some(Peer::Direct(it)) if it.is_ipv6()));
        assert!(matches!(next(&Link::dial(&"127.0.0.1".parse().unwrap())), Incoming::Connected(_)));
    });
}

#[test]
fn a_link_outlives_a_change_of_the_clients_address() {
    let listener = listener_behind();
    let (relay, client, server) = connect_in(Weather::CLEAR, &listener);
    for _ in 0..2 {
        relay.move_clients();
        client.send(b"moved");
        assert_eq!(next(&server), message(b"moved"));
        server.send(b"followed");
        assert_eq!(next(&client), message(b"followed"));
    }
}

#[test]
fn of_several_addresses_the_one_with_the_right_key_is_taken() {
    let (silent, stranger, wanted) =
        (std::net::UdpSocket::bind(LOOPBACK).unwrap(), listener(), listener());
    let address =
        format!("{},{},{}", silent.local_addr().unwrap(), stranger.address(), wanted.address());
    let client = Link::dial(&Invite { address, ..wanted.invite() });
    assert_eq!(next(&client), Incoming::Connected(wanted.invite().fingerprint));
    assert!(stranger.accept().is_none());
}
