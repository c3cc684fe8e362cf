//! What a browser has in place of `sockets/`. It can dial through a relay, and nothing else.

#![expect(missing_docs, reason = "sockets/ has them")]

use crate::prelude::*;
use iroh::{EndpointAddr, endpoint::Builder};
pub use n0_future::future::yield_now;
use std::convert::Infallible;

/// A task on the page's one thread.
pub struct Task;

impl Task {
    pub fn spawn(work: impl Future<Output = ()> + 'static) -> io::Result<Self> {
        n0_future::task::spawn(work);
        Ok(Self)
    }

    /// It could not run while this waited.
    pub fn wait_briefly(&self) {}
}

pub fn with_sockets(builder: Builder, _: Option<SocketAddr>, _: &Relays) -> io::Result<Builder> {
    Ok(builder)
}

pub async fn locate(
    _: Vec<String>,
    _: Option<Fingerprint>,
) -> Result<(EndpointAddr, SocketAddr), Closure> {
    Err(Closure::NeedsRelay)
}

// These three cannot be made, so the code that would use them needs no second form.

pub struct Listener(Infallible);

impl Listener {
    pub fn bind(_: SocketAddr, _: &Identity, _: &Relays) -> Result<Self, Error> {
        Err(Error::NoSockets)
    }

    pub fn invite(&self) -> Invite {
        match self.0 {}
    }

    pub fn address(&self) -> SocketAddr {
        match self.0 {}
    }

    pub fn accept(&self) -> Option<Link> {
        match self.0 {}
    }
}

pub struct Announcer(Infallible);

impl Announcer {
    pub fn new(listener: &Listener) -> Result<Self, Error> {
        match listener.0 {}
    }

    pub fn announce(&mut self, _: &Listing, _: Option<Pass>) -> Result<(), Error> {
        match self.0 {}
    }
}

pub struct GameFinder(Infallible);

impl GameFinder {
    pub fn start() -> Result<Self, Error> {
        Err(Error::NoSockets)
    }

    pub fn games(&self) -> Vec<Found> {
        match self.0 {}
    }
}
