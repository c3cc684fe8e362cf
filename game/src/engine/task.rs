//! Work that goes on beside the game, so that no tick waits for it.

pub use fyrox::core::futures::executor::block_on;
use fyrox::core::futures::{FutureExt, channel::oneshot};
use std::{
    pin::Pin,
    task::{Context, Poll},
    thread,
};

/// A result that is on its way. Await it in another task, or ask for it each tick.
pub struct Task<T>(oneshot::Receiver<T>);

#[cfg(test)]
thread_local! {
    pub static STARTED: std::cell::RefCell<Vec<thread::JoinHandle<()>>> = Default::default();
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(work: impl AsyncFnOnce() -> T + Send + 'static) -> Self {
        let (sender, task) = Self::awaited();
        let _thread = thread::spawn(move || _ = sender.send(block_on(work())));
        #[cfg(test)]
        STARTED.with_borrow_mut(|started| started.push(_thread));
        task
    }

    /// One whose result the caller will send.
    pub fn awaited() -> (oneshot::Sender<T>, Self) {
        let (sender, receiver) = oneshot::channel();
        (sender, Self(receiver))
    }

    /// Empties `slot` once its task has finished. It never waits.
    pub fn take(slot: &mut Option<Self>) -> Option<T> {
        slot.as_mut()?.now_or_never().inspect(|_| *slot = None)
    }
}

impl<T> Future for Task<T> {
    type Output = T;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<T> {
        self.0.poll_unpin(context).map(|result| result.expect("a task has panicked"))
    }
}

/// The results of `work` on as many threads as the machine has cores.
pub fn on_each_core<T: Send>(work: impl Fn() -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let threads = Vec::from_iter((0..cores).map(|_| scope.spawn(&work)));
        threads.into_iter().map(|thread| thread.join().expect("a task has panicked")).collect()
    })
}
