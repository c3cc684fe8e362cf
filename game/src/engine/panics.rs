//! Turning the panics of libraries into errors.

use std::{cell::Cell, panic, panic::AssertUnwindSafe, sync::Once};

thread_local! {
    static CONTAINING: Cell<bool> = const { Cell::new(false) };
}

/// Runs an engine call that answers a bad file or machine with a panic, and returns its message.
/// In a browser a panic cannot be caught, and the page tells of it.
pub fn contain_panic<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    static SILENCING: Once = Once::new();
    SILENCING.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !CONTAINING.get() || cfg!(panic = "abort") {
                report(panic);
            }
        }));
    });
    CONTAINING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(call));
    CONTAINING.set(false);
    outcome.map_err(|panic| {
        let literal = panic.downcast_ref::<&str>().map(|text| text.to_string());
        literal.or(panic.downcast_ref::<String>().cloned()).unwrap_or_default()
    })
}
