//! Turns a request to stop into a flag that the server's loop reads.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};
use tokio::{runtime::Builder, select, signal};

/// The flag is set by SIGTERM or Ctrl-C, from the moment that this returns.
pub fn watch() -> io::Result<Arc<AtomicBool>> {
    let runtime = Builder::new_current_thread().enable_io().build()?;
    let (mut interrupt, mut terminate) = {
        let _context = runtime.enter();
        listen()?
    };
    let stop = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&stop);
    thread::Builder::new().name("signals".into()).spawn(move || {
        runtime.block_on(async {
            select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
        });
        flag.store(true, Ordering::Relaxed);
    })?;
    Ok(stop)
}

#[cfg(unix)]
fn listen() -> io::Result<(signal::unix::Signal, signal::unix::Signal)> {
    use signal::unix::{SignalKind, signal};
    Ok((signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?))
}

#[cfg(windows)]
fn listen() -> io::Result<(signal::windows::CtrlC, signal::windows::CtrlClose)> {
    Ok((signal::windows::ctrl_c()?, signal::windows::ctrl_close()?))
}
