//! What a link costs beyond its datagrams, on loopback and at the pace of a match.

use net::{Identity, Incoming, Link, Listener, Relays};
use std::{
    thread,
    time::{Duration, Instant},
};
use test_bench::retry_every;

const SECONDS: u32 = 10;
const INPUT: [u8; 20] = [0; 20];
const SNAPSHOT: [u8; 100] = [0; 100];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let listener = Listener::bind("127.0.0.1:0".parse()?, &Identity::generate(), &Relays::None)?;
    let (client, gap) = (Link::dial(&listener.invite()), Duration::from_millis(2));
    assert!(matches!(retry_every(gap, || client.poll()), Incoming::Connected(_)));
    let server = retry_every(gap, || listener.accept());
    // For the handshake's last packets.
    thread::sleep(Duration::from_secs(1));

    let (before, start) = (client.traffic(), Instant::now());
    for tick in 0..60 * SECONDS {
        client.send_datagram(&INPUT);
        if tick % 2 == 0 {
            server.send_datagram(&SNAPSHOT);
        }
        thread::sleep((Duration::from_secs(1) * (tick + 1) / 60).saturating_sub(start.elapsed()));
    }
    let (after, seconds) = (client.traffic(), u64::from(SECONDS));
    let down = (after.bytes_in - before.bytes_in) / seconds - 30 * SNAPSHOT.len() as u64;
    let up = (after.bytes_out - before.bytes_out) / seconds - 60 * INPUT.len() as u64;
    println!("bytes a second beyond the datagrams: {down} down, {up} up");
    Ok(())
}
