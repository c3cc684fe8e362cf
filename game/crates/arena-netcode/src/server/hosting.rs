//! Runs a server by the wall clock.

use super::*;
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

impl Server {
    /// Admits the listener's links and ticks 60 times a second, until the host leaves or `goes_on`
    /// says no, which is asked before each tick. Then it closes.
    pub fn run(&mut self, listener: &Listener, mut goes_on: impl FnMut(&Listing) -> bool) {
        let (mut pace, mut announcement) = (Pace::new(), Announcement::default());
        while let listing = self.listing()
            && !self.handshakes.is_closed
            && goes_on(&listing)
        {
            let is_on_a_lan = !listener.address().ip().is_loopback();
            announcement.follow(
                (self.is_listed && is_on_a_lan).then_some((listing, self.door.pass)),
                listener,
            );
            for link in std::iter::from_fn(|| listener.accept()).take(MOST_ACCEPTED_A_TICK) {
                self.admit(link);
            }
            self.tick();
            if self.is_idle() {
                thread::sleep(IDLE_NAP);
                pace = Pace::new();
            } else {
                pace.wait();
            }
        }
        self.close();
    }

    fn listing(&self) -> Listing {
        Listing {
            name: self.config.name.clone(),
            people: self.guests.iter().filter(|it| it.link.is_some()).count() as u8,
            seats: self.terms().seats().count() as u8,
            has_password: self.door.has_password(),
            is_locked: self.door.is_locked,
            is_playing: self.game.is_some(),
        }
    }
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
    /// See [`Server::run`].
    pub fn start(mut server: Server, listener: Listener) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = Arc::clone(&stop);
        Self {
            stop,
            thread: Some(thread::spawn(move || {
                server.run(&listener, |_| !stopped.load(Ordering::Relaxed))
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
