//! Runs a server by the wall clock.

use crate::prelude::*;
use net::{Announcer, Listener, Listing};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

/// Between two looks at the listener, while nobody is there.
const IDLE_NAP: Duration = Duration::from_millis(100);
const MOST_ACCEPTED_A_TICK: usize = 16;

/// A server of any game.
pub trait Host {
    /// Gives a link ten seconds to say hello.
    fn admit(&mut self, link: Link);
    /// Does a sixtieth of a second's work.
    fn tick(&mut self);
    fn listing(&self) -> Listing;
    /// Whether it is announced on the LAN.
    fn is_listed(&self) -> bool;
    fn pass(&self) -> Option<Pass>;
    /// Nobody is there, so it needs no ticks.
    fn is_idle(&self) -> bool;
    fn is_closed(&self) -> bool;
    /// Sends everyone away, for good.
    fn close(&mut self);
}

/// Admits the listener's links and ticks 60 times a second, until `server` has closed or `goes_on`
/// says no, which is asked before each tick. Then it closes.
pub fn run(server: &mut impl Host, listener: &Listener, mut goes_on: impl FnMut(&Listing) -> bool) {
    let (mut pace, mut announcement) = (Pace::default(), Announcement::default());
    while let listing = server.listing()
        && !server.is_closed()
        && goes_on(&listing)
    {
        let is_on_a_lan = !listener.address().ip().is_loopback();
        announcement.follow(
            (server.is_listed() && is_on_a_lan).then_some((listing, server.pass())),
            listener,
        );
        for link in std::iter::from_fn(|| listener.accept()).take(MOST_ACCEPTED_A_TICK) {
            server.admit(link);
        }
        server.tick();
        if server.is_idle() {
            thread::sleep(IDLE_NAP);
            pace = Pace::default();
        } else {
            pace.wait();
        }
    }
    server.close();
}

/// What the LAN is told of a game.
#[derive(Default)]
struct Announcement {
    announcer: Option<Announcer>,
    said: Option<(Listing, Option<Pass>)>,
}

impl Announcement {
    /// Invites work without it, so a failure is only a warning.
    fn follow(&mut self, news: Option<(Listing, Option<Pass>)>, listener: &Listener) {
        if news == self.said {
            return;
        }
        let before = std::mem::replace(&mut self.said, news);
        let Some((listing, pass)) = &self.said else { return self.announcer = None };
        if before.is_none() {
            self.announcer = Announcer::new(listener)
                .inspect(|_| log::info!("announced on the LAN"))
                .inspect_err(|error| log::warn!("{error}"))
                .ok();
        }
        if let Some(Err(error)) = self.announcer.as_mut().map(|it| it.announce(listing, *pass)) {
            log::warn!("{error}");
        }
    }
}

/// A server that runs on a thread of its own. Dropping this closes it.
pub struct Hosting {
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Hosting {
    /// See [`run`].
    pub fn start(mut server: impl Host + Send + 'static, listener: Listener) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = Arc::clone(&stop);
        Self {
            stop,
            thread: Some(thread::spawn(move || {
                run(&mut server, &listener, |_| !stopped.load(Ordering::Relaxed))
            })),
        }
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            log::error!("the server's thread panicked");
        }
    }
}
