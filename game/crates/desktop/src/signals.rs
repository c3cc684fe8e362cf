use signal_hook::{consts, flag};
use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

/// Turns Ctrl-C, `kill` and a log-out into a request, so that the program can end in good order.
pub struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    /// From now on. Ctrl-C after any of them ends the program at once.
    pub fn watch() -> io::Result<Self> {
        let has_come = Arc::<AtomicBool>::default();
        flag::register_conditional_default(consts::SIGINT, has_come.clone())?;
        flag::register(consts::SIGINT, has_come.clone())?;
        flag::register(consts::SIGTERM, has_come.clone())?;
        #[cfg(unix)]
        flag::register(consts::SIGHUP, has_come.clone())?;
        Ok(Self(has_come))
    }

    /// Whether the program has been asked to end.
    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
