//! Moves bytes between a connection and its link, and holds the peer to the limits.

use crate::{frame::Kind, prelude::*};
use iroh::endpoint::WriteError;
use n0_future::time::Instant;
use std::{convert::Infallible, future, pin::pin};

type Ending = Result<Infallible, Closure>;

/// Returns when the connection is closed.
pub async fn run(wire: &Wire, connection: Connection, streams: (SendStream, RecvStream)) {
    let (mut send, mut receive) = streams;
    let mut writing = pin!(write(wire, &connection, &mut send));
    let (closure, may_linger) = select! {
        biased;
        closure = wire.ended() => {
            let is_orderly = matches!(closure, Closure::Said(_) | Closure::Broken);
            (closure, is_orderly)
        }
        Err(closure) = read_datagrams(wire, &connection) => (closure, false),
        Err(closure) = read_messages(wire, &connection, &mut receive) => (closure, false),
        Err(closure) = count_packets(wire, &connection) => (closure, false),
        () = &mut writing => (Closure::Broken, false),
    };
    wire.end(closure.clone());
    if may_linger {
        select! {
            () = writing => {}
            _ = connection.closed() => {}
            () = sleep(LINGER) => {}
        }
    }
    closure.tell(&connection);
    wire.detach();
    // Lets the connection send that last packet before anyone is told that the work is done.
    system::yield_now().await;
}

/// Returns once the peer has acknowledged the end of the stream, or has refused the stream.
async fn write(wire: &Wire, connection: &Connection, stream: &mut SendStream) {
    let written = async {
        while let Some(frames) = wire.take_unsent().await {
            stream.write_all(&frames).await?;
        }
        // QUIC's own closing packet is not sent again if lost, so the reason takes the stream.
        if let Closure::Said(reason) = wire.ended().await {
            let mut farewell = Vec::new();
            frame::append(&mut farewell, Kind::Farewell, &reason);
            stream.write_all(&farewell).await?;
        }
        stream.finish()?;
        stream.stopped().await?;
        Ok::<_, WriteError>(())
    };
    if written.await.is_err() && connection.close_reason().is_some() {
        // The reader reports the loss, after the messages that came before it.
        future::pending().await
    }
}

async fn read_messages(wire: &Wire, connection: &Connection, stream: &mut RecvStream) -> Ending {
    let lost = |_| connection.close_reason().as_ref().map_or(Closure::Broken, Closure::of);
    let mut count = meter(wire, MESSAGE_RATE);
    loop {
        // What a closed connection still holds is at most one window.
        select! {
            () = wire.room() => {}
            _ = connection.closed() => {}
        }
        let mut header = [0; frame::HEADER];
        stream.read_exact(&mut header).await.map_err(lost)?;
        let (kind, length) = frame::read_header(header, wire.role.largest_received)?;
        count(1)?;
        let mut body = vec![0; length];
        stream.read_exact(&mut body).await.map_err(lost)?;
        match kind {
            Kind::Message => wire.deliver(Incoming::Message(body)),
            Kind::Farewell => return Err(Closure::Said(body)),
        }
    }
}

async fn read_datagrams(wire: &Wire, connection: &Connection) -> Ending {
    let mut count = meter(wire, DATAGRAM_RATE);
    while let Ok(datagram) = connection.read_datagram().await {
        if datagram.len() > LARGEST_DATAGRAM {
            return Err(Closure::TooLarge);
        }
        count(1)?;
        wire.deliver(Incoming::Datagram(datagram.to_vec()));
    }
    future::pending().await
}

async fn count_packets(wire: &Wire, connection: &Connection) -> Ending {
    let mut count = meter(wire, PACKET_RATE);
    let mut counted = 0;
    loop {
        sleep(Duration::from_secs(1)).await;
        let packets = connection.stats().udp_rx.datagrams;
        count((packets - counted).try_into().unwrap_or(u32::MAX))?;
        counted = packets;
    }
}

/// Only a server limits rates. A client's queues are bounded, and it can leave.
fn meter(wire: &Wire, mut limit: RateLimit) -> impl FnMut(u32) -> Result<(), Closure> {
    let mut counted_at = Instant::now();
    move |count| {
        let now = Instant::now();
        limit.refill(now - counted_at);
        counted_at = now;
        if !wire.role.limits_rates || limit.spend(count) { Ok(()) } else { Err(Closure::TooFast) }
    }
}
