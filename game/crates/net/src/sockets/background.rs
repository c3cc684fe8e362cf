//! The one thread that serves every socket.

use crate::prelude::*;
use std::{
    future,
    sync::{LazyLock, mpsc},
    thread,
};
use tokio::runtime::{Builder, Handle};

/// Starts the thread at the first call. It lasts as long as the process.
pub fn runtime() -> io::Result<&'static Handle> {
    static RUNTIME: LazyLock<io::Result<Handle>> = LazyLock::new(|| {
        let runtime = Builder::new_current_thread().enable_io().enable_time().build()?;
        let handle = runtime.handle().clone();
        let serve = move || runtime.block_on(future::pending::<()>());
        thread::Builder::new().name("net".into()).spawn(serve)?;
        Ok(handle)
    });
    RUNTIME.as_ref().map_err(|error| io::Error::new(error.kind(), error.to_string()))
}

/// A task on that thread.
pub struct Task(Mutex<mpsc::Receiver<()>>);

impl Task {
    pub fn spawn(work: impl Future<Output = ()> + Send + 'static) -> io::Result<Self> {
        let (running, ended) = mpsc::channel();
        runtime()?.spawn(async move {
            work.await;
            drop(running);
        });
        Ok(Self(Mutex::new(ended)))
    }

    /// Returns when the task has ended or a moment has passed.
    pub fn wait_briefly(&self) {
        _ = lock(&self.0).recv_timeout(DROP_WAIT);
    }
}
