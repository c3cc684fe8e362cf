//! Work that goes on beside the game, so that no tick waits for it.

pub use fyrox::core::futures::executor::block_on;
use fyrox::core::futures::{FutureExt, channel::oneshot};
use std::{
    pin::Pin,
    task::{Context, Poll},
    thread,
};

/// `Send`, where a task has a thread of its own. In a browser the engine's types are not.
#[cfg(not(target_family = "wasm"))]
pub use Send as ForATask;
#[cfg(target_family = "wasm")]
pub trait ForATask {}
#[cfg(target_family = "wasm")]
impl<T> ForATask for T {}

/// A result that is on its way. Await it in another task, or ask for it each tick.
pub struct Task<T>(oneshot::Receiver<T>);

#[cfg(test)]
thread_local! {
    pub static STARTED: std::cell::RefCell<Vec<thread::JoinHandle<()>>> = Default::default();
}

impl<T: ForATask + 'static> Task<T> {
    pub fn spawn(work: impl AsyncFnOnce() -> T + ForATask + 'static) -> Self {
        cfg_select! {
            target_family = "wasm" => {
                let (sender, task) = Self::awaited();
                browser::spawn_local(async move { _ = sender.send(work().await) });
                task
            }
            _ => Self::blocking(|| block_on(work())),
        }
    }

    /// For work that blocks, such as starting an engine. In a browser, that holds up a frame.
    pub fn blocking(work: impl FnOnce() -> T + ForATask + 'static) -> Self {
        let (sender, task) = Self::awaited();
        let work = move || _ = sender.send(work());
        cfg_select! {
            target_family = "wasm" => browser::spawn_local(async { work() }),
            test => STARTED.with_borrow_mut(|all| all.push(thread::spawn(work))),
            _ => drop(thread::spawn(work)),
        };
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

/// Does `work` for each of `jobs`, up to a failure. The results come in no fixed order.
pub fn on_all_cores<J, T: Send, E: Send>(
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let (jobs, cores) =
        (std::sync::Mutex::new(jobs), thread::available_parallelism().map_or(1, usize::from));
    let share = || {
        std::iter::from_fn(|| jobs.lock().ok()?.next()).map(&work).collect::<Result<Vec<T>, E>>()
    };
    thread::scope(|scope| {
        let threads = Vec::from_iter((0..cores).map(|_| scope.spawn(share)));
        let shares = threads.into_iter().map(|thread| thread.join().expect("a task has panicked"));
        Ok(shares.collect::<Result<Vec<_>, E>>()?.into_iter().flatten().collect())
    })
}
