//! Tokio with timers that fire a little late, so that a server sends half as many packets.
//!
//! On a short path QUIC holds an acknowledgement for only 25 ms, whatever is asked for, and then
//! sends it in a packet of its own. A server that sends 30 datagrams a second has one leaving
//! within 34 ms that can carry it. Messages and datagrams wait for no timer unless the path is
//! congested or has lost them.

use quinn::{AsyncTimer, AsyncUdpSocket, Runtime, TokioRuntime};
use std::{
    io,
    net::UdpSocket,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::{Duration, Instant},
};

const SLACK: Duration = Duration::from_millis(15);

#[derive(Debug)]
pub struct CoarseTimers;

impl Runtime for CoarseTimers {
    fn new_timer(&self, deadline: Instant) -> Pin<Box<dyn AsyncTimer>> {
        Box::pin(LateTimer(TokioRuntime.new_timer(deadline + SLACK)))
    }

    fn spawn(&self, future: Pin<Box<dyn Future<Output = ()> + Send>>) {
        TokioRuntime.spawn(future);
    }

    fn wrap_udp_socket(&self, socket: UdpSocket) -> io::Result<Arc<dyn AsyncUdpSocket>> {
        TokioRuntime.wrap_udp_socket(socket)
    }
}

#[derive(Debug)]
struct LateTimer(Pin<Box<dyn AsyncTimer>>);

impl AsyncTimer for LateTimer {
    fn reset(mut self: Pin<&mut Self>, deadline: Instant) {
        self.0.as_mut().reset(deadline + SLACK);
    }

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<()> {
        self.0.as_mut().poll(context)
    }
}
