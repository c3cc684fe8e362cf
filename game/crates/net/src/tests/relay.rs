//! A UDP relay for one client, which counts what it passes and loses what it is told to.

use super::support::{LOOPBACK, eventually, next};
use crate::{Incoming, Invite, Link, Listener};
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{thread, time::Duration};

#[derive(Default)]
pub struct Relay {
    /// Of every ten packets.
    lost: AtomicU64,
    /// With the headers of UDP and IPv4.
    bytes_down: AtomicU64,
}

impl Relay {
    /// With the client's end and the server's.
    pub fn connect(listener: &Listener) -> (Arc<Self>, Link, Link) {
        let (relay, address) = Self::start(listener.address());
        let client = Link::dial(&Invite { address: address.to_string(), ..listener.invite() });
        assert!(matches!(next(&client), Incoming::Connected(_)));
        (relay, client, eventually(|| listener.accept()))
    }

    pub fn lose_of_ten(&self, packets: u64) {
        self.lost.store(packets, Relaxed);
    }

    pub fn bytes_down(&self) -> u64 {
        self.bytes_down.load(Relaxed)
    }

    fn start(server: SocketAddr) -> (Arc<Self>, SocketAddr) {
        let socket = UdpSocket::bind(LOOPBACK).unwrap();
        socket.set_read_timeout(Some(Duration::from_millis(100))).unwrap();
        let (relay, address) = (Arc::<Self>::default(), socket.local_addr().unwrap());
        let alive = Arc::downgrade(&relay);
        thread::spawn(move || {
            let (mut packet, mut client, mut count) = ([0; 2000], None, 0);
            while let Some(relay) = alive.upgrade() {
                let Ok((length, from)) = socket.recv_from(&mut packet) else { continue };
                count += 1;
                if count * 7 % 10 < relay.lost.load(Relaxed) {
                    continue;
                }
                let client = *client.get_or_insert(from);
                if from == server {
                    relay.bytes_down.fetch_add(length as u64 + 28, Relaxed);
                }
                _ = socket.send_to(&packet[..length], if from == server { client } else { server });
            }
        });
        (relay, address)
    }
}
