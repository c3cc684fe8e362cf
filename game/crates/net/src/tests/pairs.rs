//! Links in memory.

use super::support::*;
use crate::{limits::MOST_UNREAD_DATAGRAMS, *};

#[test]
fn a_pair_delivers_at_once_and_in_order_until_closed() {
    let (first, second) = Link::pair();
    first.send(b"a");
    first.send_datagram(b"b");
    first.close(b"c");
    first.send(b"d");
    drop(first);
    let ending = Incoming::Closed(Closure::Said(b"c".into()));
    let datagram = Incoming::Datagram(b"b".into());
    assert_eq!(drain(&second), [Incoming::Connected(None), message(b"a"), datagram, ending]);
}

#[test]
fn dropping_one_end_breaks_the_other() {
    let (first, second) = Link::pair();
    drop(first);
    assert_eq!(closure(&second), Closure::Broken);
}

#[test]
fn a_pair_refuses_what_a_socket_would_find_too_large() {
    let (first, second) = Link::pair();
    first.send(&vec![0; LARGEST_MESSAGE + 1]);
    assert_eq!([closure(&first), closure(&second)], [Closure::TooLarge, Closure::TooLarge]);
    let (first, second) = Link::pair();
    first.send_datagram(&[0; LARGEST_DATAGRAM + 1]);
    assert_eq!([closure(&first), closure(&second)], [Closure::TooLarge, Closure::TooLarge]);
}

#[test]
fn unread_messages_end_a_pair_even_if_they_are_empty() {
    let (first, _second) = Link::pair();
    (0..100_000).for_each(|_| first.send(b""));
    assert_eq!(closure(&first), Closure::TooSlow);
}

#[test]
fn only_the_newest_unread_datagrams_are_kept_and_every_message() {
    let (first, second) = Link::pair();
    first.send(b"kept");
    (0..1000_usize).for_each(|number| first.send_datagram(&number.to_be_bytes()));
    let newest = (1000 - MOST_UNREAD_DATAGRAMS..1000).map(|number| number.to_be_bytes().into());
    let mut expected = vec![Incoming::Connected(None), message(b"kept")];
    expected.extend(newest.map(Incoming::Datagram));
    assert_eq!(drain(&second), expected);
}
