//! Peers that send too much, too fast, or never read.

use super::support::*;
use crate::{
    frame::{self, Kind},
    limits::*,
    *,
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use std::time::Duration;

fn assert_still_serves((client, server): &(Link, Link)) {
    client.send(b"ping");
    assert_eq!(next(server), message(b"ping"));
    server.send(b"pong");
    assert_eq!(next(client), message(b"pong"));
}

/// Repeats `act` until the server's end closes, and gives the reason and what came before it.
fn until_closed(server: &Link, mut act: impl FnMut()) -> (Closure, usize) {
    let mut count = 0;
    eventually(|| {
        act();
        let mut arrived = drain(server);
        count += arrived.len();
        let Some(Incoming::Closed(closure)) = arrived.pop() else { return None };
        Some((closure, count - 1))
    })
}

#[test]
fn sending_past_a_limit_of_size_ends_the_link_for_both() {
    let listener = listener();
    let excesses: [fn(&Link, &Link); 3] = [
        |client, _| client.send(&[0; LARGEST_REQUEST + 1]),
        |_, server| server.send(&vec![0; LARGEST_MESSAGE + 1]),
        |client, _| client.send_datagram(&[0; LARGEST_DATAGRAM + 1]),
    ];
    for exceed in excesses {
        let (client, server) = connect(&listener);
        exceed(&client, &server);
        assert_eq!([closure(&client), closure(&server)], [Closure::TooLarge, Closure::TooLarge]);
    }
}

#[test]
fn a_long_message_is_refused_by_its_header_alone() {
    let listener = listener();
    for header in [LARGEST_REQUEST as u32 + 1, u32::MAX >> 1, u32::MAX] {
        let (mut client, server) = connect_unruly(&listener);
        block_on(client.streams.0.write_all(&header.to_be_bytes())).unwrap();
        assert_eq!(next(&server), Incoming::Closed(Closure::TooLarge));
        assert_eq!(Closure::of(&block_on(client.connection.closed())), Closure::TooLarge);
    }
}

#[test]
fn a_long_datagram_is_refused() {
    let listener = listener();
    let (client, server) = connect_unruly(&listener);
    client.connection.send_datagram(vec![0; LARGEST_DATAGRAM + 1].into()).unwrap();
    assert_eq!(next(&server), Incoming::Closed(Closure::TooLarge));
}

#[test]
fn a_stream_that_stops_inside_a_message_is_broken() {
    let listener = listener();
    let (mut client, server) = connect_unruly(&listener);
    block_on(client.streams.0.write_all(&[0, 0, 0, 9, 1, 2])).unwrap();
    client.streams.0.finish().unwrap();
    assert_eq!(next(&server), Incoming::Closed(Closure::Broken));
}

#[test]
fn a_client_gets_no_second_stream() {
    let listener = listener();
    let (client, _server) = connect_unruly(&listener);
    let is_refused = block_on(async {
        tokio::select! {
            biased;
            _ = client.connection.open_bi() => false,
            _ = client.connection.open_uni() => false,
            () = std::future::ready(()) => true,
        }
    });
    assert!(is_refused);
}

#[test]
fn a_flood_of_messages_or_datagrams_ends_that_link_alone() {
    let listener = listener();
    let bystander = connect(&listener);
    type Way = fn(&Link, &[u8]);
    let floods: [(Way, _); 2] = [(Link::send, MESSAGE_RATE), (Link::send_datagram, DATAGRAM_RATE)];
    for (send, rate) in floods {
        let (client, server) = connect(&listener);
        let (ending, taken) = until_closed(&server, || (0..50).for_each(|_| send(&client, b"x")));
        assert_eq!([ending, closure(&client)], [Closure::TooFast, Closure::TooFast]);
        assert!(taken >= (rate.burst as usize).min(MOST_UNREAD_DATAGRAMS));
        assert_still_serves(&bystander);
    }
}

#[test]
fn a_flood_of_packets_that_finish_no_message_ends_the_link() {
    let listener = listener();
    let (mut client, server) = connect_unruly(&listener);
    let mut stream = Vec::new();
    (0..50).for_each(|_| frame::append(&mut stream, Kind::Message, &[0; LARGEST_REQUEST]));
    system::background::runtime().unwrap().spawn(async move {
        for byte in stream {
            let Ok(()) = client.streams.0.write_all(&[byte]).await else { break };
            tokio::task::yield_now().await;
        }
    });
    let (ending, messages) = until_closed(&server, || ());
    assert_eq!(ending, Closure::TooFast);
    assert!(messages < MESSAGE_RATE.burst as usize);
}

#[test]
fn an_end_that_never_reads_is_dropped_before_it_costs_much() {
    let listener = listener();
    let bystander = connect(&listener);
    let (client, server) = connect(&listener);
    let mut sent = 0;
    let (ending, _) = until_closed(&server, || {
        server.send(&[0; 32 * 1024]);
        sent += 32 * 1024;
    });
    assert_eq!([ending, closure(&client)], [Closure::TooSlow, Closure::TooSlow]);
    assert!(sent < 6 * 1024 * 1024, "{sent}");
    assert_still_serves(&bystander);
}

#[test]
fn a_reader_that_falls_behind_and_catches_up_loses_nothing() {
    let listener = listener();
    let (client, server) = connect(&listener);
    (0..60).for_each(|number| client.send(&[number; LARGEST_REQUEST]));
    eventually(|| (server.traffic().bytes_in > 2 * Role::SERVER.most_unread as u64).then_some(()));
    (0..60).for_each(|number| assert_eq!(next(&server), message(&[number; LARGEST_REQUEST])));
}

#[test]
fn an_allowance_refills_at_its_rate_and_no_further_than_its_burst() {
    let mut steady = MESSAGE_RATE;
    for _ in 0..10_000 {
        assert!(steady.spend(1));
        steady.refill(Duration::from_millis(20));
    }
    let mut rested = MESSAGE_RATE;
    rested.refill(Duration::from_secs(1000));
    assert!(rested.spend(MESSAGE_RATE.burst));
    assert!(!rested.spend(1));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn frames_read_back_as_written(frames in vec((any::<bool>(), vec(any::<u8>(), 0..=256)), 0..9)) {
        let kind = |is_last: bool| if is_last { Kind::Farewell } else { Kind::Message };
        let mut stream = Vec::new();
        frames.iter().for_each(|(is_last, body)| frame::append(&mut stream, kind(*is_last), body));
        let mut rest = &stream[..];
        for (is_last, body) in &frames {
            let (header, after) = rest.split_first_chunk().unwrap();
            prop_assert_eq!(frame::read_header(*header, 256), Ok((kind(*is_last), body.len())));
            rest = after.strip_prefix(&body[..]).unwrap();
        }
        prop_assert!(rest.is_empty());
    }

    #[test]
    fn no_header_asks_for_more_than_the_limit(bits: u32, shift in 0..32_u32, mark: bool) {
        let header = u32::to_be_bytes(bits >> shift | u32::from(mark) << 31);
        match frame::read_header(header, LARGEST_REQUEST) {
            Ok((Kind::Message, length)) => prop_assert!(length <= LARGEST_REQUEST),
            Ok((Kind::Farewell, length)) => prop_assert!(length <= LONGEST_REASON),
            Err(closure) => prop_assert_eq!(closure, Closure::TooLarge),
        }
    }
}
