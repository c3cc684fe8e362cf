//! Runs a server by the wall clock.

use super::*;
use net::Listener;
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
    /// Admits the listener's links and ticks 60 times a second, until `stop` is set or the host
    /// leaves. Then it closes.
    pub fn run(&mut self, listener: &Listener, stop: &AtomicBool) {
        let mut pace = Pace::new();
        while !self.handshakes.is_closed && !stop.load(Ordering::Relaxed) {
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
        Self { stop, thread: Some(thread::spawn(move || server.run(&listener, &stopped))) }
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
